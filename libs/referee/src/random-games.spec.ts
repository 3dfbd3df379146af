import { createHash } from 'node:crypto';
import { gameEventSchema, gameSchema } from '@crownhead/contracts';
import { opponentOf, variants } from '@crownhead/rules';
import fc from 'fast-check';
import {
  deadlineAfter,
  evolve,
  hashOf,
  pliesOf,
  replay,
  snapshotOf,
  verifyEvents,
  view,
} from './index.js';
import { gamesOf, rehashed } from './random-games.fixture.js';
import { deadlineOf } from './turn.js';

test('a hash is SHA-256 of the one before and RFC 8785 JSON', () =>
  expect(hashOf('ab', { seq: 1, data: { sums: ['5×3=15'], move: null }, actor: 'a' })).toBe(
    createHash('sha256')
      .update('ab{"actor":"a","data":{"move":null,"sums":["5×3=15"]},"seq":1}')
      .digest('hex'),
  ));

const comparable = (state) => ({
  ...state,
  variant: state.variant.id,
  position: snapshotOf(state).game,
  lastPly: pliesOf(state).map(({ move, spentMs }) => [move, spentMs]),
});

describe.each(variants.map((variant) => [variant.id, variant]))(
  'in random games of %s',
  (_, variant) => {
    const games = fc.sample(gamesOf(variant), { seed: 3, numRuns: 25 });

    test('every kind of decided event occurs', () =>
      expect(new Set(games.flatMap(({ log }) => log.map(({ type }) => type)))).toEqual(
        new Set([
          'GameCreated',
          'MovePlayed',
          'ClockCredited',
          'DrawOffered',
          'DrawDeclined',
          'GameEnded',
        ]),
      ));

    test('each event is sealed as the chain is defined, and its JSON is the event', () => {
      for (const { sealed, log } of games) {
        expect(log).toEqual(sealed.map(({ event }) => event));
        expect(rehashed(log)).toEqual(log);
      }
    });

    test('events and views fit their schemas exactly', () => {
      for (const { log, state, moment } of games) {
        expect(log.map((event) => gameEventSchema.parse(event))).toEqual(log);
        const game = view(snapshotOf(state), moment);
        expect(gameSchema.parse(game)).toEqual(game);
      }
    });

    test('replay gives the live state', () => {
      for (const { log, state } of games)
        expect(comparable(replay(log))).toEqual(comparable(state));
    });

    test('each event tells the deadline that replay arrives at, and only the last has none', () => {
      for (const { log } of games) {
        let state;
        const deadlines = log.slice(0, -1).map((event) => {
          state = state ? evolve(state, event) : replay([event]);
          return deadlineOf(state.turn);
        });
        expect(log.map(deadlineAfter)).toEqual([...deadlines, null]);
      }
    });

    test('an honest log is verified', () => {
      for (const { log, state } of games)
        expect(comparable(verifyEvents(log).state)).toEqual(comparable(state));
    });

    const withData = (change) => (log, index) =>
      log.with(index, { ...log[index], data: { ...log[index].data, ...change(log[index].data) } });
    const forged = (change) => (log, index) => rehashed(withData(change)(log, index));
    const swapped = (log, index) => log.with(index, log[index + 1]).with(index + 1, log[index]);
    const notLast = ({ type }) => type !== 'GameEnded';
    const isMove = ({ type }) => type === 'MovePlayed';

    test.each([
      [
        'a changed event',
        () => true,
        (log, index) => log.with(index, { ...log[index], commandId: 'x' }),
      ],
      ['a dropped event', notLast, (log, index) => log.toSpliced(index, 1)],
      ['swapped events', notLast, swapped],
      [
        'a re-hashed illegal move',
        isMove,
        forged(({ move }) => ({ move: move.split(/[-x]/).reverse().join('-') })),
      ],
      ['a re-hashed time spent', isMove, forged(({ spentMs }) => ({ spentMs: spentMs + 1 }))],
      [
        'a re-hashed credit',
        ({ type }) => type === 'ClockCredited',
        forged(({ creditMs }) => ({ creditMs: creditMs + 1 })),
      ],
      [
        'a re-hashed winner',
        ({ type }) => type === 'GameEnded',
        forged(({ winner }) => ({ winner: opponentOf(winner) })),
      ],
    ])('%s is found, by its seq', (_, applies, tamper) => {
      const targets = games.flatMap(({ log }) =>
        log.filter(applies).map(({ seq }) => ({ log, seq })),
      );
      fc.assert(
        fc.property(fc.nat(targets.length - 1), (choice) => {
          const { log, seq } = targets[choice];
          expect(verifyEvents(tamper(log, seq - 1))).toMatchObject({ ok: false, seq });
        }),
        { seed: 3, numRuns: 15 },
      );
    });
  },
);
