import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { createGame, decide, snapshotOf, view } from '@crownhead/referee';
import { answerRepeat } from './repeats.js';

const gameId = 'g0-0123456789abcdef';
const move = (ply, move) => ({ type: 'PlayMove', ply, move });
const shuffle = ['a1-a2', 'a11-a10', 'a2-a1', 'a10-a11'];

/** Plays `[actor, command, downtimeMs]` ten seconds apart, and keeps each first answer. */
function play(variant, commands) {
  const players = { first: { id: 'an', computer: null }, second: { id: 'binh', computer: null } };
  const setup = {
    variant,
    options: {},
    timeControl: DEFAULT_TIME_CONTROL,
    mode: 'friend',
    players,
  };
  let decision = createGame(gameId, setup, {
    actor: 'system',
    commandId: 'c',
    now: 0,
    downtimeMs: 0,
  });
  const sealed = [...decision.events];
  const exchanges = commands.map(([actor, command, downtimeMs = 0], number) => {
    const context = { actor, commandId: `c${number}`, now: (number + 1) * 10_000, downtimeMs };
    decision = decide(decision.state, command, context);
    sealed.push(...decision.events);
    const { state } = decision;
    return {
      request: { number, gameId, actor, commandId: context.commandId, command, withGame: true },
      reply: { number, seq: state.seq, game: view(snapshotOf(state), context) },
    };
  });
  return { exchanges, log: sealed.map(({ json }) => JSON.parse(json)) };
}

const agreed = play('american', [
  ['an', move(1, '11-15')],
  ['binh', move(2, '23-19')],
  ['binh', { type: 'OfferDraw', ply: 2 }],
  ['an', { type: 'AnswerDraw', offerSeq: 4, accept: false }, 3_000],
  ['an', move(3, '8-11'), 7_000],
  ['an', { type: 'OfferDraw', ply: 3 }, 7_000],
  ['binh', { type: 'AnswerDraw', offerSeq: 9, accept: true }, 7_000],
]);
const repeated = play(
  'co-toan',
  [...shuffle, ...shuffle].map((text, index) => [index % 2 ? 'binh' : 'an', move(index + 1, text)]),
);

test.each([
  ['offers and outage credits', agreed],
  ['a move that ends it', repeated],
])('in a game with %s, each repeat gets its first answer', (_, { exchanges, log }) => {
  expect(log.at(-1).type).toBe('GameEnded');
  for (const { request, reply } of exchanges) expect(answerRepeat(request, log)).toEqual(reply);
});

const [{ request: opening }] = agreed.exchanges;

test('a repeat may spell its move another way, and ask for the seq alone', () =>
  expect(
    answerRepeat({ ...opening, command: move(1, 'c3-d4'), withGame: false }, agreed.log),
  ).toEqual({
    number: 0,
    seq: 2,
  }));

test.each([
  ['another move', { command: move(1, '9-13') }],
  ['another ply', { command: move(3, '11-15') }],
  ['another kind of command', { command: { type: 'Resign' } }],
  ['another player', { actor: 'binh' }],
])('the same key with %s is refused', (_, change) =>
  expect(answerRepeat({ ...opening, ...change }, agreed.log).refusal.code).toBe(
    'idempotency_key_reused',
  ),
);
