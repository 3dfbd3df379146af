import type { VerificationFault } from '@crownhead/contracts';
import {
  type Fault,
  type GameSignature,
  signatureFault,
  type TrustedKeys,
  verifyLines,
} from '@crownhead/referee';
import { PRINT_LENGTH, printOf, type Run } from './prints.js';

/** Both copies of a game. */
export interface Evidence {
  readonly gameId: string;
  /** The journal's rows, for as long as they are numbered 1, 2, 3. */
  readonly events: readonly string[];
  /** The number of the row that breaks that order. */
  readonly strayRow?: number;
  readonly signature: GameSignature | null;
  readonly runs: readonly Omit<Run, 'gameId'>[];
  /** The journal's last `seq` before the topic was read. A later event need not have been seen there. */
  readonly dueSeq: number;
}

export interface Finding extends Fault {
  readonly kind: VerificationFault['kind'];
  /** It stands only if all of the topic was read. */
  readonly isAbsence?: boolean;
}

function journalFinding(evidence: Evidence, keys: TrustedKeys): Finding | undefined {
  const { gameId, events, strayRow, signature } = evidence;
  const replayed = verifyLines(events);
  const next = events.length + 1;
  if (strayRow !== undefined && (replayed.ok || replayed.seq === next))
    return { kind: 'replay', seq: next, message: `The journal has row ${strayRow} in its place` };
  if (!replayed.ok) return { kind: 'replay', seq: replayed.seq, message: replayed.message };

  const { id, seq, hash, ending } = replayed.state;
  if (id !== gameId) return { kind: 'replay', seq: 1, message: 'It belongs to another game' };
  const fault = signature
    ? signatureFault({ gameId, seq, hash }, signature, keys)
    : ending && { seq, message: 'The game has ended, but has no signature' };
  return fault ? { kind: 'signature', ...fault } : undefined;
}

function topicFinding({ events, runs, dueSeq }: Evidence): Finding | undefined {
  const [SAME, OTHER] = [1, 2];
  const copies = new Uint8Array(events.length);
  let goesOn = false;
  for (const { firstSeq, prints } of runs)
    for (let index = firstSeq - 1, at = 0; at < prints.length; index++, at += PRINT_LENGTH) {
      const event = events[index];
      if (event === undefined) goesOn = true;
      else if (!prints.startsWith(printOf(event), at)) copies[index] = OTHER;
      else copies[index] ||= SAME;
    }

  const kind = 'topic';
  for (let seq = 1; seq <= events.length; seq++) {
    if (copies[seq - 1] === OTHER)
      return { kind, seq, message: "The journal's event differs from the topic's" };
    if (copies[seq - 1] !== SAME && seq <= dueSeq)
      return { kind, seq, message: 'It is in the journal, but not in the topic', isAbsence: true };
  }
  if (!goesOn) return undefined;
  const message = `The topic has ${events.length > 0 ? 'more of ' : ''}this game, but the journal lacks it`;
  return { kind, seq: events.length + 1, message };
}

/** A game's earliest fault. The topic may repeat a record, but never with other contents. */
export function examine(evidence: Evidence, keys: TrustedKeys): Finding | undefined {
  const ofTopic = topicFinding(evidence);
  if (ofTopic && evidence.events.length === 0 && evidence.strayRow === undefined) return ofTopic;
  const ofJournal = journalFinding(evidence, keys);
  return ofJournal && ofJournal.seq <= (ofTopic?.seq ?? Infinity) ? ofJournal : ofTopic;
}
