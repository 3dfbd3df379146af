import { partitionOfGame } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { startBalancer } from '../support/balancer.js';
import { chanceOf } from './chance.js';
import { clockRanSince, isInPlay, longestPauseMs, pliesSeen } from './history.js';
import { newGame, takeSeat } from './seat.js';
import { TABLES } from './tables.js';

const PATIENCE_MS = 120_000;
const SEATED_AT_ONCE = 10;

/**
 * Seeded players on sockets, behind a balancer. Each takes a new game when one ends.
 *
 * - `games`: how many are played at once, by friend link on a clock of 5 s a move.
 * - `rated`: how many of those come from the ranked queue instead. Give `signIn` with it.
 * - `idle`, `computer`: further games, of a player who never moves, and against the computer.
 * - `plies`: the least and the most after which a game is resigned. By default, none is.
 */
export async function startCrowd(arena, options = {}) {
  const { games: atOnce = 100, rated = 0, idle = 0, computer = 0, seed = 1 } = options;
  const balancer = arena.closeLater(await startBalancer(() => arena.system.urls));
  const [games, failures, clients] = [[], [], []];
  const byId = new Map();
  let leaving = false;
  const around = {
    isLeaving: () => leaving,
    fail: (where, error) => failures.push(`${where}: ${error.code}: ${error.message}`),
  };

  async function newTable(kind) {
    const connection = { url: balancer.url, face: 'WebSocket', retryForMs: PATIENCE_MS };
    const enter = () =>
      TABLES[kind].signsIn ? options.signIn(arena, connection) : arena.guest(connection);
    const players = await Promise.all(Array.from({ length: TABLES[kind].players }, enter));
    clients.push(...players);
    return { kind, players };
  }

  function gameOf(gameId, kind, chance) {
    if (!byId.has(gameId)) {
      const plies = options.plies && chance.between('plies', ...options.plies);
      const adjourns = kind === 'rated' && chance.oneOf('adjourns', [true, false]);
      byId.set(gameId, newGame(gameId, { kind, chance, plies, adjourns }));
      games.push(byId.get(gameId));
    }
    return byId.get(gameId);
  }

  async function playAt({ kind, players }, number) {
    for (let round = 0; !leaving; round++) {
      const chance = chanceOf(seed, number, round);
      const gameId = await TABLES[kind].nextGame(players, { ...around, chance });
      if (!gameId) continue;
      const game = gameOf(gameId, kind, chance);
      await Promise.all(players.map((player) => takeSeat(game, player, around)));
    }
  }

  const kinds = Object.entries({
    friend: atOnce - rated,
    rated: 2 * rated,
    idle,
    computer,
  }).flatMap(([kind, count]) => Array(count).fill(kind));
  const tables = [];
  while (kinds.length > 0)
    tables.push(...(await Promise.all(kinds.splice(0, SEATED_AT_ONCE).map(newTable))));
  let playing = tables.length;
  for (const [number, table] of tables.entries())
    void playAt(table, number)
      .catch((error) => around.fail(`table ${number}`, error))
      .finally(() => playing--);

  const until = (what, holds) =>
    waitUntil(
      what,
      () => {
        if (failures.length > 0) throw new Error(`A player was let down. ${failures[0]}`);
        return holds();
      },
      PATIENCE_MS,
    );
  const contested = () =>
    games.filter((game) => ['friend', 'rated'].includes(game.kind) && isInPlay(game));

  const crowd = {
    ...{ games, failures, balancer, until },

    /** Waits until each game between two players who move has gone on so far, or has ended. */
    async playsOn(plies) {
      await until('a game in play', () => contested().length > 0);
      const goals = contested().map((game) => ({ game, ply: pliesSeen(game) + plies }));
      await until('every game to go on', () =>
        goals.every(({ game, ply }) => pliesSeen(game) >= ply || !isInPlay(game)),
      );
    },

    /** Clocks stand still for a while after a start or a recovery, which would hide a lost credit. */
    async clocksRun() {
      const since = Date.now();
      await until('the clocks of every partition to run', () => {
        const partitions = (some) => new Set(some.map(({ gameId }) => partitionOfGame(gameId)));
        const running = partitions(contested().filter((game) => clockRanSince(game, since)));
        return running.size > 0 && running.size === partitions(contested()).size;
      });
    },

    /** Of the moves that were under way between those times of `Date.now()`. */
    longestPauseMs: (from = 0, to = Infinity) => longestPauseMs(games, from, to),

    /** Whoever is on turn resigns, or adjourns. What goes wrong is left for the checker to tell. */
    async finish(patienceMs = PATIENCE_MS) {
      leaving = true;
      await waitUntil('every player to leave', () => playing === 0, patienceMs).catch((error) => {
        around.fail('the crowd', error);
        crowd.close();
      });
    },

    close() {
      leaving = true;
      for (const client of clients) client.close();
      balancer.close();
    },
  };
  const seated = () => games.filter((game) => game.kind === 'friend' && game.first && game.second);
  await until('the friends to be seated', () => seated().length >= atOnce - rated);
  return crowd;
}
