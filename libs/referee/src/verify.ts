import { type GameEvent, gameEventSchema, type PlayerCommand } from '@crownhead/contracts';
import { hashOf, NO_HASH } from './chain.js';
import { createGame, creditOutage, decide, expire } from './decide.js';
import type { Context, Decision } from './decision.js';
import { evolve } from './evolve.js';
import { objectionTo } from './rulings.js';
import type { GameState } from './state.js';
import { misfitOf } from './strict-json.js';

export type Verification =
  | { readonly ok: true; readonly state: GameState }
  | { readonly ok: false; readonly seq: number; readonly message: string };

const contextOf = ({ actor, commandId, at, data }: GameEvent, downtimeMs: number): Context => ({
  actor,
  commandId,
  now: Date.parse(at),
  downtimeMs: 'downtimeMs' in data ? data.downtimeMs : downtimeMs,
  roundTripMs: 'lagMs' in data ? data.lagMs : undefined,
});

/** Whether `command`, given to `state` when `event` happened, makes exactly that event. */
export const causes = (state: GameState, command: PlayerCommand, event: GameEvent): boolean =>
  decide(state, command, contextOf(event, state.turn.downtimeMs)).events[0]?.event.hash ===
  event.hash;

/** Judges again the command that an event claims to come from. An admin's ruling has none. */
export function decideAgain(state: GameState | undefined, event: GameEvent): Decision | 'ruling' {
  const context = contextOf(event, state?.turn.downtimeMs ?? 0);
  if (!state) {
    if (event.type !== 'GameCreated') throw new Error('A log starts with GameCreated');
    const { rulesVersion, deadline, downtimeMs, ...setup } = event.data;
    return createGame(event.gameId, setup, context);
  }
  const play = (command: PlayerCommand) => decide(state, command, context);
  switch (event.type) {
    case 'MovePlayed':
      return play({ type: 'PlayMove', ply: event.data.ply, move: event.data.move });
    case 'ClockCredited':
      return creditOutage(state, context);
    case 'DrawOffered':
      return play({ type: 'OfferDraw', ply: state.position.ply });
    case 'DrawDeclined':
      return play({ type: 'AnswerDraw', offerSeq: event.data.offerSeq, accept: false });
    case 'MovesTakenBack':
      return play({ type: 'TakeBack', ply: event.data.toPly + 1 });
    case 'GameEnded': {
      const { reason } = event.data;
      if (reason === 'resignation') return play({ type: 'Resign' });
      if (reason === 'agreement') return play({ type: 'OfferDraw', ply: state.position.ply });
      if (reason === 'adjudication' || reason === 'stopped') return 'ruling';
      return expire(state, state.seq, context.now, context);
    }
    default:
      return 'ruling';
  }
}

/** Checks all that needs no rules: each event's form, its link in the chain, and the order of time. */
function findBrokenLink(events: readonly GameEvent[]): Verification | undefined {
  let previous = { hash: NO_HASH, now: -Infinity, downtimeMs: 0 };
  for (const [index, sealed] of events.entries()) {
    const seq = index + 1;
    const broken = (message: string): Verification => ({ ok: false, seq, message });
    const misfit = misfitOf(gameEventSchema, sealed);
    if (misfit) return broken(misfit);
    const { hash, ...event } = sealed;
    if (event.seq !== seq) return broken(`Event ${event.seq} is in its place`);
    if (hashOf(previous.hash, event) !== hash)
      return broken('Its hash does not follow from the chain');
    if (event.gameId !== events[0]?.gameId) return broken('It belongs to another game');
    const { now, downtimeMs } = contextOf(sealed, previous.downtimeMs);
    if (now < previous.now) return broken('It is earlier than the event before');
    if (downtimeMs < previous.downtimeMs) return broken('The total downtime has gone down');
    previous = { hash, now, downtimeMs };
  }
  return undefined;
}

/** Checks a game's hash chain, and that the rules and the clock give exactly these events. */
export function verifyEvents(events: readonly GameEvent[]): Verification {
  const broken = findBrokenLink(events);
  if (broken) return broken;
  let state: GameState | undefined;
  for (let event = events[0]; event; event = events[state.seq]) {
    const { seq } = event;
    try {
      const decision = decideAgain(state, event);
      if (decision === 'ruling') {
        const message = objectionTo(event, state as GameState);
        if (message) return { ok: false, seq, message };
        state = evolve(state as GameState, event);
        continue;
      }
      if (decision.events.length === 0)
        return { ok: false, seq, message: decision.refusal?.message ?? 'Nothing could cause it' };
      const due = decision.events.find(({ event }) => events[event.seq - 1]?.hash !== event.hash);
      if (due) return { ok: false, seq: due.event.seq, message: `The rules give ${due.json}` };
      state = decision.state;
    } catch (error) {
      return { ok: false, seq, message: (error as Error).message };
    }
  }
  return state ? { ok: true, state } : { ok: false, seq: 1, message: 'The log is empty' };
}
