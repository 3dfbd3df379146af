import { OPENING_DEPTH } from '@crownhead/contracts';
// eslint-disable-next-line @nx/enforce-module-boundaries -- the unit tests' lines of play
import {
  after,
  dice,
  randomLine,
  startOf,
  transposition,
} from '../../services/analytics/src/insights/games.fixture.js';
import { until } from '../audit/audit.fixture.js';
import { FACES } from '../support/arena.js';
import { follow, movesIn, play } from '../support/games.js';

const RULES = {
  REST: { variant: 'co-toan', options: { pointsToWin: null }, asked: { pointsToWin: 0 } },
  GraphQL: { variant: 'international', options: {} },
  WebSocket: { variant: 'filipino', options: { menCaptureBackward: false, flyingKings: false } },
};

/** A position so deep that no other test's game reaches it, and two ways from it to one more. */
function fork(start, seed) {
  const trunk = randomLine(dice(seed), start, 10);
  const branches = transposition(after(start, trunk));
  return branches ? { trunk, branches } : fork(start, seed + 1);
}

const results = (firstWins, secondWins) => ({
  games: firstWins + secondWins,
  ...{ firstWins, draws: 0, secondWins },
});

export function openings(arena) {
  test.concurrent.each(FACES)('over %s, the explorer follows games and voids', async (face) => {
    const { variant, options, asked = options } = RULES[face];
    const admin = arena.operator(face);
    const explore = (input) => admin.exploreOpening({ variant, ...asked, ...input });
    const start = startOf(variant, options);
    const { trunk, branches } = fork(start, 6_006);
    const [one, other] = branches.map((branch) => [...trunk, ...branch]);
    const met = after(start, one);
    const [move] = met.legalMoves();

    async function playOut(line, loser) {
      const table = await arena.startGame({ variant, options });
      await play(table, line);
      await table[loser].resign({ gameId: table.gameId });
      return table.gameId;
    }
    const [gameId] = await Promise.all([
      playOut([...one, move], 'second'),
      playOut([...other, move], 'first'),
      playOut(one, 'second'),
    ]);

    const atMeeting = (input) => explore({ moves: other.join(' '), ...input });
    const found = await until('three games', atMeeting, ({ games }) => games === 3);
    expect(found).toEqual({
      ...{ variant, depth: OPENING_DEPTH, line: other, ...results(2, 1), ended: 1 },
      options: expect.objectContaining(options),
      moves: [{ move, ...results(1, 1) }],
      position: {
        ...{ fen: met.fen(), turn: met.turn, pieces: met.pieces(), score: met.score() },
        ...{ legalMoves: met.legalMoves(), mustCapture: met.mustCapture(), result: null },
        moveDetails: met.moveDetails(),
      },
    });
    expect(await explore({ fen: met.fen() })).toEqual({ ...found, line: [] });
    expect((await explore({ moves: trunk.join() })).moves).toEqual([
      { move: branches[0][0], ...results(2, 0) },
      { move: branches[1][0], ...results(0, 1) },
    ]);
    expect((await atMeeting({ mode: 'ranked' })).games).toBe(0);
    expect((await atMeeting({ mode: 'friend' })).games).toBe(3);
    const byDefault = await admin.exploreOpening({ variant, fen: met.fen() });
    expect(byDefault.games).toBe(Object.keys(options).length > 0 ? 0 : 3);

    await admin.voidGame({ gameId, reason: 'mistake' });
    const left = await until('the void', atMeeting, ({ games }) => games === 2);
    expect(left.moves).toEqual([{ move, ...results(0, 1) }]);
    expect(await atMeeting({ includeVoided: true })).toEqual(found);

    await expect(explore({ fen: 'W' })).rejects.toMatchObject({
      code: 'invalid_request',
      message: expect.stringContaining('fen: a FEN has'),
    });
    await expect(explore({ moves: `${trunk[0]} ${trunk[0]}` })).rejects.toMatchObject({
      code: 'illegal_move',
      message: expect.stringContaining('moves: ply 2: '),
    });
  });

  test.concurrent(
    'a game against the computer is in the explorer only when asked for',
    async () => {
      const rules = { variant: 'co-toan', options: { pointsToWin: 20 } };
      const guest = await arena.guest();
      const { gameId } = await guest.createBotGame({ ...rules, level: 'easy', side: 'first' });
      const watched = follow(guest, gameId);
      await guest.move({ gameId, ply: 1, move: 'i1-i5' });
      await until(
        'its reply',
        () => guest.getGame({ gameId }),
        ({ ply }) => ply === 2,
      );
      await guest.resign({ gameId });
      const moves = movesIn(await watched.upToEnd()).join(' ');
      const explore = (asked) =>
        arena.operator().exploreOpening({ variant: 'co-toan', pointsToWin: 20, moves, ...asked });
      const only = await until(
        'the game',
        () => explore({ mode: 'computer' }),
        ({ ended }) => ended > 0,
      );
      expect([
        only.ended,
        (await explore()).ended,
        (await explore({ includeComputer: true })).ended,
      ]).toEqual([1, 0, 1]);
    },
  );
}
