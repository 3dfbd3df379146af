import type { LogRecord } from '@crownhead/log';

const SEQ_KEY = '"seq":';

/** An event's keys are sorted, so its own `seq` is the last in the text. NaN if there is none. */
function seqOf(json: string): number {
  const place = json.lastIndexOf(SEQ_KEY);
  return place < 0 ? NaN : parseInt(json.slice(place + SEQ_KEY.length), 10);
}

/**
 * Only a game's latest event tells its deadline, so the others need not be parsed. A record that
 * does not look like an event is kept, to be found unreadable.
 */
export function latestOfEachGame(records: readonly LogRecord[]): LogRecord[] {
  const latest = new Map<string, { seq: number; record: LogRecord }>();
  const strange: LogRecord[] = [];
  for (const record of records) {
    const seq = seqOf(record.value);
    if (Number.isNaN(seq)) strange.push(record);
    else if (seq > (latest.get(record.key)?.seq ?? -Infinity))
      latest.set(record.key, { seq, record });
  }
  return [...[...latest.values()].map(({ record }) => record), ...strange];
}
