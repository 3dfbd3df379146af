import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '@crownhead/launcher';
import { moverOf } from '../support/games.js';
import { findLine } from '../support/lines.js';

const GAMES = 100;
const LINE_PLIES = 200;
const SHORTEST_THOUGHT_MS = 500;
export const LONGEST_THOUGHT_MS = 1_200;

/** Any one turn that is charged this long loses the game. */
export const TURN_MS = 5_000;
export const SHORT_CLOCK = { kind: 'byoyomi', mainMs: 0, periods: 1, periodMs: TURN_MS };

const LINES = [1, 2, 3, 4, 5].flatMap((seed) =>
  [{ variant: 'american' }, { variant: 'co-toan', options: { pointsToWin: null } }].map(
    (settings) => ({
      settings,
      moves: findLine({ ...settings, seed, isWanted: ({ ply }) => ply >= LINE_PLIES }).moves,
    }),
  ),
);

const thoughtMs = (game, ply) =>
  SHORTEST_THOUGHT_MS + ((game * 97 + ply * 389) % (LONGEST_THOUGHT_MS - SHORTEST_THOUGHT_MS));

/**
 * Timed games over sockets. As a person would, each player moves a moment after seeing the
 * opponent's move, and leaves all recovery to the client.
 */
export async function startCrowd(arena) {
  const failures = [];
  let leaving = false;

  async function takeTurn(game, client, ply) {
    const { gameId, index, moves, acknowledged } = game;
    await sleep(thoughtMs(index, ply));
    if (leaving) return client.resign({ gameId });
    const move = moves[ply - 1];
    const { seq } = await client.move({ gameId, ply, move });
    acknowledged.push({ ply, move, seq, at: Date.now() });
  }

  async function takeSeat(game, side) {
    const client = game[side];
    for await (const event of client.watch(game.gameId)) {
      game.seen[side].push(event);
      if (event.type === 'GameEnded') game.endingsSeen++;
      if (event.type === 'MovePlayed') game.movesSeenAt[side].push(Date.now());
      else if (event.type !== 'GameCreated') continue;
      const ply = (event.data.ply ?? 0) + 1;
      if (moverOf(game, ply) === client) game.turns.push(note(game, takeTurn(game, client, ply)));
    }
  }

  const note = ({ gameId }, work) =>
    work.catch((error) => failures.push(`${gameId}: ${error.code}: ${error.message}`));

  const games = [];
  const patient = { retryForMs: 120_000 };
  while (games.length < GAMES) {
    const batch = LINES.map(async ({ settings, moves }) => {
      const table = await arena.startGame({
        ...settings,
        ...{ face: 'WebSocket', timeControl: SHORT_CLOCK, host: patient, friend: patient },
      });
      games.push({
        ...{ ...table, moves, index: games.length, endingsSeen: 0, turns: [], acknowledged: [] },
        seen: { first: [], second: [] },
        movesSeenAt: { first: [], second: [] },
      });
    });
    await Promise.all(batch);
  }
  for (const game of games) {
    void note(game, takeSeat(game, 'first'));
    void note(game, takeSeat(game, 'second'));
  }

  return {
    games,
    failures,

    /** A game that has ended is not waited for: the checker will say how it ended. */
    async playsOn(plies) {
      const goals = games.map(({ acknowledged }) => acknowledged.length + plies);
      const isThere = ({ acknowledged, endingsSeen }, index) =>
        acknowledged.length >= goals[index] || endingsSeen > 0;
      await waitUntil('every game to go on', () => failures.length > 0 || games.every(isThere));
    },

    /** Whoever is on turn resigns. */
    async finish() {
      leaving = true;
      const isOver = () => games.every(({ endingsSeen }) => endingsSeen === 2);
      await waitUntil('every game to end', () => failures.length > 0 || isOver());
      await Promise.all(games.flatMap(({ turns }) => turns));
    },

    close() {
      for (const { first, second } of games) [first, second].forEach((client) => client.close());
    },
  };
}
