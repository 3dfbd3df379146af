import { type GameEvent, gameEventSchema } from '@crownhead/contracts';
import type { GameState } from './state.js';
import { misfitOf, MOST_CHARACTERS_A_LINE, parseLine } from './strict-json.js';
import { decideAgain, type Verification, verifyEvents } from './verify.js';

/** Checks the values that deciding an event again would copy from it unseen. */
function isWellFormed(event: GameEvent): boolean {
  if (event.type !== 'MovePlayed') return misfitOf(gameEventSchema, event) === undefined;
  return (
    typeof event.commandId === 'string' &&
    event.at.length === '2030-01-01T00:00:00.000Z'.length &&
    Number.isSafeInteger(event.data.downtimeMs) &&
    Number.isSafeInteger(event.data.lagMs)
  );
}

/**
 * Deciding an honest event again gives the very text that was stored, which proves its form, its
 * hash and its obedience to the rules at once. Undefined where that does not settle it.
 */
export function replayExactly(lines: readonly string[]): GameState | undefined {
  let state: GameState | undefined;
  let [at, downtimeMs] = ['', 0];
  try {
    for (let line = lines[0]; line !== undefined; line = lines[state.seq]) {
      if (line.length > MOST_CHARACTERS_A_LINE) return undefined;
      const event = JSON.parse(line) as GameEvent;
      if (!isWellFormed(event) || event.at < at) return undefined;
      at = event.at;
      if ('downtimeMs' in event.data) {
        if (event.data.downtimeMs < downtimeMs) return undefined;
        downtimeMs = event.data.downtimeMs;
      }
      const decision = decideAgain(state, event);
      if (decision === 'ruling' || decision.events.length === 0) return undefined;
      for (const { event, json } of decision.events)
        if (json !== lines[event.seq - 1]) return undefined;
      state = decision.state;
    }
  } catch {
    return undefined;
  }
  return state;
}

/** `verifyEvents` for events as text, a JSON value each. Spacing and the order of keys are free. */
export function verifyLines(lines: readonly string[]): Verification {
  const state = replayExactly(lines);
  if (state) return { ok: true, state };
  const events: GameEvent[] = [];
  for (const line of lines) {
    try {
      events.push(parseLine(line) as GameEvent);
    } catch (error) {
      const seq = events.length + 1;
      const before = verifyEvents(events);
      if (!before.ok && before.seq < seq) return before;
      return { ok: false, seq, message: (error as Error).message };
    }
  }
  return verifyEvents(events);
}
