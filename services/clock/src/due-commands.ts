import { HEARTBEAT_INTERVAL_MS } from '@crownhead/clocks';
import type { ServiceCommand } from '@crownhead/contracts';
import type { LogRecord } from '@crownhead/log';
import type { PartitionDeadlines } from './deadlines.js';

const ASK_AGAIN_MS = 1_000;
/** The game service waits for a heartbeat of each gateway after the deadline, so asking sooner is idle. */
const AFTER_DEADLINE_MS = HEARTBEAT_INTERVAL_MS;

/** The requests for expiry to send now. Each is marked as asked. */
export function dueCommands({ byGame }: PartitionDeadlines, now: number): LogRecord[] {
  const records: LogRecord[] = [];
  for (const [gameId, deadline] of byGame) {
    const { seq, dueAt, askedAt = 0 } = deadline;
    if (now < dueAt + AFTER_DEADLINE_MS || now < askedAt + ASK_AGAIN_MS) continue;
    deadline.askedAt = now;
    const command: ServiceCommand = {
      type: 'ExpireClock',
      version: 1,
      gameId,
      commandId: `expire.${seq}`,
      seq,
    };
    records.push({ key: gameId, value: JSON.stringify(command) });
  }
  return records;
}
