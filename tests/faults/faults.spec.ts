import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { presenceHeals } from '../streams/healing.js';
import { useArena } from '../support/arena.js';
import { expectVerified, follow, play } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { mode } from '../support/servers.js';
import { checkGames, figuresOf, readJournal } from './checker.js';
import { SHORT_CLOCK, startCrowd, TURN_MS } from './crowd.js';
import { harness } from './harness.js';
import { checkTopic } from './topic.js';

const arena = useArena();

const OUTAGE_MS = TURN_MS + 2_000;
const KAFKA_SESSION_MS = 3_000;
const GAME_SERVICES = mode === 'cluster' ? ['game', 'game-2'] : ['game'];

/** Starts a game whose player never moves. Its time-out shows that clocks run, and are watched. */
async function startIdleGame(timeControl) {
  const table = await arena.startGame({ timeControl });
  await play(table, OPENING.slice(0, 2));
  const watch = follow(table.first, table.gameId);
  return async function losesOnTime() {
    const { ending } = expectVerified(await watch.upToEnd(60_000));
    expect(ending).toEqual({ winner: 'second', reason: 'timeout' });
  };
}

/** `leastPauseMs` shows that the fault did stop play. */
function survives(name, { leastPauseMs = 0 }, dealFault) {
  const title = `100 timed games survive ${name}`;
  async function run() {
    // Clocks stand still for a while after a start or a recovery, which would hide a lost credit.
    const clocksRun = await startIdleGame({ ...SHORT_CLOCK, periodMs: 1_000 });
    const crowd = await startCrowd(arena);
    try {
      await Promise.all([clocksRun(), crowd.playsOn(3)]);
      const clocksRunAgain = await startIdleGame(SHORT_CLOCK);
      await dealFault(arena.system, crowd);
      await clocksRunAgain();
      await crowd.playsOn(2);
      await crowd.finish();
    } finally {
      crowd.close();
    }

    const journal = await readJournal(arena, crowd.games);
    const figures = figuresOf(crowd, journal);
    process.stdout.write(`${mode}, ${name}: ${JSON.stringify(figures)}\n`);
    checkGames(crowd, journal);
    expect(figures.longestPauseMs).toBeGreaterThan(leastPauseMs);
    if (mode === 'cluster') await checkTopic(arena.system.kafkaBrokers, journal);
  }
  test(title, run, 240_000);
}

const killedFor = (server, downMs) => async (system) => {
  await system.stopServer(server);
  await sleep(downMs);
  await system.startServer(server);
};

survives('kill -9 of the game service', {}, (system) => system.kill('game'));

survives(
  'a hang, then kill -9, of every game service',
  { leastPauseMs: TURN_MS },
  async (system) => {
    await Promise.all(GAME_SERVICES.map((name) => system.freeze(name)));
    await sleep(OUTAGE_MS);
    await Promise.all(GAME_SERVICES.map((name) => system.kill(name)));
  },
);

if (mode === 'cluster') {
  survives(
    'SIGSTOP of one game service past its session, then SIGCONT',
    { leastPauseMs: KAFKA_SESSION_MS - 1_000 },
    async (system, crowd) => {
      await system.freeze('game');
      try {
        await sleep(3 * KAFKA_SESSION_MS);
        await crowd.playsOn(2);
      } finally {
        await system.thaw('game');
      }
      await crowd.playsOn(6);
    },
  );

  survives('20 s without Kafka', {}, async (system, { games }) => {
    await system.stopServer('kafka');
    await sleep(15_000);
    const lateInOutage = Date.now();
    await sleep(5_000);
    const stalled = games.filter(({ acknowledged }) => acknowledged.at(-1).at < lateInOutage);
    await system.startServer('kafka');
    expect(stalled.map(({ gameId }) => gameId)).toEqual([]);
  });

  survives('FLUSHALL of Redis', {}, async ({ redisUrl }) => {
    const redis = new Redis(redisUrl);
    await redis.flushall().finally(() => redis.disconnect());
  });

  survives('kill -9 of Redis', { leastPauseMs: TURN_MS }, killedFor('redis', OUTAGE_MS));

  survives('kill -9 of Postgres', { leastPauseMs: TURN_MS }, killedFor('postgres', OUTAGE_MS));
}

describe('presence', () => presenceHeals(arena));
describe('the faults themselves', () => harness(arena));
