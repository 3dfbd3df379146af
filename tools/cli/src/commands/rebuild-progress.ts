import type { Report } from '@crownhead/log';
import { SingleBar } from 'cli-progress';

/** A bar on standard error, which draws nothing unless that is a terminal. */
export class Progress implements Report {
  done = 0;
  private total = 0;
  private readonly bar: SingleBar;

  constructor(name: string, unit: string) {
    this.bar = new SingleBar({
      format: `${name} [{bar}] {percentage}%  {value}/{total} ${unit}  {eta_formatted} left`,
      barsize: 24,
      clearOnComplete: true,
      emptyOnZero: true,
      // Otherwise it turns the terminal's wrapping off, and a kill would leave that so.
      linewrap: true,
    });
    this.bar.start(0, 0);
  }

  expect(count: number): void {
    this.total = this.done + count;
    this.bar.setTotal(this.total);
  }

  advance(count: number): void {
    this.done += count;
    this.bar.update(this.done);
  }

  tell(message: string): void {
    this.bar.stop();
    // A message may quote a damaged record.
    console.error(message.replace(/\p{Cc}/gu, '\uFFFD'));
    this.bar.start(this.total, this.done);
  }

  end(): void {
    this.bar.stop();
  }
}
