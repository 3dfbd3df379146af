import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { SYSTEM_ACTOR, toInstant } from '@crownhead/contracts';
import { nextEvent } from './decision.js';
import {
  createGame,
  creditOutage,
  decide,
  evolve,
  expire,
  rule,
  snapshotOf,
  view,
} from './index.js';

export const seconds = (count) => count * 1_000;
export const days = (count) => count * 86_400_000;

export const GAME_ID = 'g0-0123456789abcdef';
export const START = Date.UTC(2030, 0, 1);
export const instant = (sinceStartMs) => toInstant(START + sinceStartMs);

/** Each player's id is the name of their side. */
export const setupWith = (changes = {}) => ({
  variant: 'american',
  options: {},
  timeControl: DEFAULT_TIME_CONTROL,
  mode: 'quick',
  players: { first: { id: 'first', computer: null }, second: { id: 'second', computer: null } },
  ...changes,
});

/**
 * A step happens `after` ms later than the step before, of which the platform was `down` for some.
 * Unless `by` names its actor, that is the side to move.
 */
const step =
  (act, { after = 0, down = 0, by = undefined, roundTripMs = undefined } = {}) =>
  (game) => {
    const moment = { now: game.moment.now + after, downtimeMs: game.moment.downtimeMs + down };
    const actor = by ?? game.state.position.turn;
    const decision = act(game.state, {
      ...moment,
      actor,
      commandId: `c${game.log.length}`,
      roundTripMs,
    });
    const sealed = [...game.sealed, ...decision.events];
    const log = [...game.log, ...decision.events.map(({ json }) => JSON.parse(json))];
    return { moment, state: decision.state, decision, sealed, log };
  };

const command = (make, options) =>
  step((state, context) => decide(state, make(state), context), options);

export const gameCreated = (changes = {}) =>
  step((_, context) => createGame(GAME_ID, setupWith(changes), context), { by: SYSTEM_ACTOR });

export const playMove = (move, { ply = undefined, ...options } = {}) =>
  command(({ position }) => ({ type: 'PlayMove', ply: ply ?? position.ply + 1, move }), options);

export const resign = (options = {}) => command(() => ({ type: 'Resign' }), options);

export const offerDraw = ({ ply = undefined, ...options } = {}) =>
  command(({ position }) => ({ type: 'OfferDraw', ply: ply ?? position.ply }), options);

const answerDraw =
  (accept) =>
  ({ offerSeq = undefined, ...options } = {}) =>
    command(
      ({ drawOffer }) => ({
        type: 'AnswerDraw',
        offerSeq: offerSeq ?? drawOffer?.seq ?? 0,
        accept,
      }),
      options,
    );
export const acceptDraw = answerDraw(true);
export const declineDraw = answerDraw(false);

/** `unheardMs` is the age of the oldest gateway's last good heartbeat. */
export const expireClock = ({ seq = undefined, unheardMs = 0, ...options } = {}) =>
  step((state, context) => expire(state, seq ?? state.seq, context.now - unheardMs, context), {
    by: SYSTEM_ACTOR,
    ...options,
  });

export const recover = (options) => step(creditOutage, { by: SYSTEM_ACTOR, ...options });

const ruled = (ruling, options) =>
  step((state, context) => rule(state, ruling, context), { by: 'admin', ...options });
export const endGame = (outcome, options = {}) =>
  ruled({ type: 'EndGame', outcome, reason: 'abuse' }, options);
export const voidGame = (options = {}) => ruled({ type: 'VoidGame', reason: 'cheating' }, options);

/** An event that is appended without being decided. */
export const appended = (type, data, options = {}) =>
  step((state, context) => {
    const sealed = nextEvent(state, context, type, data);
    return { state: evolve(state, sealed.event), events: [sealed] };
  }, options);

export const takeBack = (ply, options = {}) => command(() => ({ type: 'TakeBack', ply }), options);

/** The computer plays second. */
export const AGAINST_COMPUTER = {
  mode: 'computer',
  timeControl: { kind: 'none' },
  players: { first: { id: 'first', computer: null }, second: { id: 'second', computer: 'easy' } },
};

/** American checkers, with Black to move and its clock running. */
export const opened = (changes = {}) => [
  gameCreated(changes),
  playMove('11-15'),
  playMove('23-19'),
];

const expected =
  (type) =>
  (data = {}) => ({ type, data });
export const movePlayed = expected('MovePlayed');
export const clockCredited = expected('ClockCredited');
export const drawOffered = expected('DrawOffered');
export const drawDeclined = expected('DrawDeclined');
export const movesTakenBack = expected('MovesTakenBack');
export const gameEnded = expected('GameEnded');

export const NO_GAME = { moment: { now: START, downtimeMs: 0 }, sealed: [], log: [] };

export function given(...steps) {
  const game = steps.flat().reduce((before, next) => {
    const after = next(before);
    if (after.decision.refusal) throw new Error(after.decision.refusal.message);
    return after;
  }, NO_GAME);
  return {
    ...game,
    viewed: ({ after = 0, down = 0 } = {}) =>
      view(snapshotOf(game.state), {
        now: game.moment.now + after,
        downtimeMs: game.moment.downtimeMs + down,
      }),
    when(next) {
      const { decision } = next(game);
      const check = (refusal, events) => {
        expect(decision.refusal).toEqual(refusal);
        expect(decision.events.map(({ event }) => event)).toMatchObject(events);
        if (events.length === 0) expect(decision.state).toBe(game.state);
      };
      return {
        then: (...events) => check(undefined, events),
        thenNothing: () => check(undefined, []),
        thenRefused: (code, ...events) => check(expect.objectContaining({ code }), events),
      };
    },
  };
}
