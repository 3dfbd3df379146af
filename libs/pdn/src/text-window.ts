import { PDN_LIMITS } from './limits.js';

/** More than the longest token, which is a comment. */
const LOOKAHEAD = PDN_LIMITS.commentLength + 4 * PDN_LIMITS.tagLength;

/**
 * A cursor on a stream of text, with line ends made `\n`. It is readable only while a whole token
 * is sure to lie ahead, so where the chunks were cut can never change what is read.
 */
export class TextWindow {
  text = '';
  at = 0;
  /** No token may start here or later until more text has come. */
  horizon = 0;
  private dropped = 0;
  private afterCarriageReturn = false;
  private lineNumber = 1;
  private countedTo = 0;
  private nextLineEnd = -1;

  append(chunk: string): void {
    if (chunk === '') return;
    const rest = this.afterCarriageReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    this.afterCarriageReturn = chunk.endsWith('\r');
    this.text += rest.replace(/\r\n?/g, '\n');
    // Waiting for twice the lookahead keeps the copying linear, however small the chunks are.
    if (this.text.length - this.at >= 2 * LOOKAHEAD) this.slide(LOOKAHEAD);
  }

  close(): void {
    this.slide(0);
  }

  /** From the start of the stream. */
  get offset(): number {
    return this.dropped + this.at;
  }

  line(): number {
    for (;;) {
      if (this.nextLineEnd < this.countedTo) {
        const found = this.text.indexOf('\n', this.countedTo);
        this.nextLineEnd = found < 0 ? Infinity : found;
      }
      if (this.nextLineEnd >= this.at) return this.lineNumber;
      this.lineNumber++;
      this.countedTo = this.nextLineEnd + 1;
    }
  }

  sees(sticky: RegExp): boolean {
    sticky.lastIndex = this.at;
    return sticky.test(this.text);
  }

  /** Moves past a match at the cursor, and gives its text. */
  take(sticky: RegExp): string | undefined {
    if (!this.sees(sticky)) return undefined;
    const start = this.at;
    this.at = sticky.lastIndex;
    return this.text.slice(start, this.at);
  }

  takeGroups(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.text);
    if (match) this.at = sticky.lastIndex;
    return match;
  }

  /** Moves past the next match, or to the horizon if none starts before it. */
  skipPast(global: RegExp): boolean {
    global.lastIndex = this.at;
    const match = global.exec(this.text);
    const found = match !== null && match.index < this.horizon;
    this.at = found ? global.lastIndex : Math.max(this.at, this.horizon);
    return found;
  }

  private slide(lookahead: number): void {
    this.line();
    this.dropped += this.at;
    this.text = this.text.slice(this.at);
    this.at = this.countedTo = 0;
    this.nextLineEnd = -1;
    this.horizon = this.text.length - lookahead;
  }
}
