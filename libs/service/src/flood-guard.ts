const WINDOW_MS = 10_000;
const LINES_PER_WINDOW = 100;

/** Lets each source write so many lines in a window, and then tells how many it has left out. */
export class FloodGuard {
  private readonly written = new Map<string, number>();

  constructor(private readonly tellLeftOut: (source: string, lines: number) => void) {}

  admits(source: string): boolean {
    const lines = (this.written.get(source) ?? 0) + 1;
    this.written.set(source, lines);
    if (lines === 1) setTimeout(() => this.endWindow(source), WINDOW_MS).unref();
    return lines <= LINES_PER_WINDOW;
  }

  private endWindow(source: string): void {
    const leftOut = (this.written.get(source) ?? 0) - LINES_PER_WINDOW;
    this.written.delete(source);
    if (leftOut > 0) this.tellLeftOut(source, leftOut);
  }
}
