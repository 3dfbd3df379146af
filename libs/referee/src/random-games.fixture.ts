import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import fc from 'fast-check';
import {
  acceptDraw,
  days,
  declineDraw,
  expireClock,
  gameCreated,
  given,
  offerDraw,
  playMove,
  recover,
  resign,
} from './game.fixture.js';
import { hashOf } from './index.js';

const weighted = (...choices) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const setups = fc.record({
  mode: fc.constantFrom('friend', 'quick', 'ranked'),
  timeControl: fc.constantFrom(
    DEFAULT_TIME_CONTROL,
    { kind: 'byoyomi', mainMs: 0, periods: 5, periodMs: 4_900 },
    { kind: 'fischer', mainMs: 20_000, incrementMs: 2_000 },
    { kind: 'none' },
  ),
});

const timings = fc.record({
  after: fc.nat(5_000),
  down: weighted([9, fc.constant(0)], [1, fc.nat(8_000)]),
  roundTripMs: fc.option(fc.nat(1_500), { nil: undefined }),
});
const sides = fc.constantFrom('first', 'second');

const anyMove = fc.tuple(fc.nat(), timings).map(([choice, timing]) => (game) => {
  const moves = game.state.position.legalMoves();
  return playMove(moves[choice % moves.length] ?? '', timing)(game);
});
const anyOf = (...steps) =>
  fc
    .tuple(fc.constantFrom(...steps), timings, sides)
    .map(([step, timing, by]) => step({ ...timing, by }));

const steps = weighted(
  [200, anyMove],
  [30, anyOf(offerDraw, declineDraw, recover, expireClock)],
  [1, anyOf(resign, acceptDraw)],
);

/** Games played to their end, through refusals, offers, lag and outages. */
export const gamesOf = (variant) =>
  fc
    .tuple(setups, fc.array(steps, { minLength: 4, maxLength: 200, size: 'max' }))
    .map(([setup, steps]) =>
      [
        playMove(variant.start(variant.defaultOptions).legalMoves()[0]),
        ...steps,
        expireClock({ after: days(8) }),
      ].reduce((game, step) => step(game), given(gameCreated({ ...setup, variant: variant.id }))),
    );

/** What a forger does after changing a log: numbers its events again, and mends the chain. */
export function rehashed(log) {
  let previous = '';
  return log.map(({ hash, ...event }, index) => {
    const renumbered = { ...event, seq: index + 1 };
    previous = hashOf(previous, renumbered);
    return { ...renumbered, hash: previous };
  });
}
