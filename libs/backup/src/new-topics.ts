import type { Topic } from '@crownhead/contracts';
import { type Log, unpackRecords } from '@crownhead/log';
import { type Place, placesOf } from './cut.js';
import { lineOf } from './log-entries.js';
import type { NewLog } from './new-log.js';

export const notEmpty = ({ topic }: Place): Error =>
  new Error(
    `Kafka is not empty: ${topic} holds other records. Restore to a Kafka without Crownhead's topics.`,
  );

async function* linesOf(log: Log, { topic, partition, high }: Place) {
  for await (const { records } of log.scan(topic, partition, 0, high)) yield* records.map(lineOf);
}

/**
 * Publishes to Kafka, which cannot take back what an interrupted restore sent. So it deletes
 * nothing: it checks that what is there is the start of its own records, and sends the rest.
 */
export class NewTopics implements NewLog {
  private place?: Place;
  private found?: AsyncIterator<string, void>;
  private passed = 0;
  private hasSent = false;
  /** A send that was retried may have stored these twice. */
  private lastLines = new Set<string>();

  private constructor(
    readonly id: string,
    private readonly log: Log,
    private readonly unvisited: Set<Place>,
  ) {}

  static async open(log: Log): Promise<NewTopics> {
    return new NewTopics((await log.describe()).id, log, new Set(await placesOf(log)));
  }

  async turnTo(topic: Topic, partition: number): Promise<void> {
    await this.leave();
    const place = [...this.unvisited].find((p) => p.topic === topic && p.partition === partition);
    if (!place) throw new Error(`${topic} has no partition ${partition}.`);
    this.unvisited.delete(place);
    [this.place, this.found] = [place, linesOf(this.log, place)];
    [this.passed, this.hasSent] = [0, false];
  }

  async append(lines: readonly string[]): Promise<void> {
    const place = this.place as Place;
    const rest = this.passed < place.high ? lines.slice(await this.passOver(lines)) : lines;
    if (rest.length === 0) return;
    this.hasSent = true;
    const { topic, partition } = place;
    await this.log.send([{ topic, partition, records: unpackRecords(rest.join('\n')) }]);
  }

  async position(): Promise<number> {
    if (!this.hasSent) return this.passed;
    const { topic, partition } = this.place as Place;
    return (await this.log.bounds(topic))[partition]?.high as number;
  }

  async finish(): Promise<void> {
    await this.leave();
    for (const place of this.unvisited) if (place.high > 0) throw notEmpty(place);
  }

  private async next(): Promise<string | undefined> {
    const line = (await this.found?.next())?.value ?? undefined;
    if (line !== undefined) this.passed++;
    return line;
  }

  /** Gives how many of the lines the partition has already. */
  private async passOver(lines: readonly string[]): Promise<number> {
    const seen = new Set<string>();
    let count = 0;
    for (let line; count < lines.length && (line = await this.next()) !== undefined;) {
      if (line === lines[count]) count++;
      else if (!seen.has(line) && !this.lastLines.has(line)) throw notEmpty(this.place as Place);
      seen.add(line);
    }
    this.lastLines = seen;
    return count;
  }

  private async leave(): Promise<void> {
    for (let line; (line = await this.next()) !== undefined;)
      if (!this.lastLines.has(line)) throw notEmpty(this.place as Place);
    this.lastLines.clear();
  }
}
