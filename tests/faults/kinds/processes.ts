import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, serverAnswers } from '@crownhead/launcher';
import { TURN_MS } from '../tables.js';
import { busierGateway, watchTakeovers } from './probes.js';

/** Without its credit, an outage this long loses a game. */
const OUTAGE_MS = TURN_MS + 2_000;
/** Longer than a consumer's session, and than a request may take. */
const KAFKA_OUTAGE_MS = 15_000;
/** A silent gateway is forgotten after 10 s. */
const GATEWAY_SILENCE_MS = 11_000;

/** Ends a process, and waits until its successor is ready. */
export async function replace(system, name, signal = 'SIGKILL') {
  const pid = system.pid(name);
  if (system.mode === 'embedded') await system.kill(name);
  else await system.stopProcess(name, signal).then(() => system.startProcess(name));
  expect([isRunning(pid), isRunning(system.pid(name))]).toEqual([false, true]);
}

const copiesOf = ({ mode }, service) =>
  mode === 'cluster' && ['game', 'matchmaking', 'rating'].includes(service)
    ? [service, `${service}-2`]
    : [service];

const killed = (service) => ({
  uses: [service],
  deal: ({ system }, chance) => replace(system, chance.oneOf('copy', copiesOf(system, service))),
});

const serverKilled = (server, downMs, addressIn) => ({
  uses: [server],
  async deal({ system }) {
    await system.stopProcess(server);
    try {
      await sleep(downMs);
      expect(await serverAnswers(server, String(addressIn(system)))).toBe(false);
    } finally {
      await system.startProcess(server);
    }
  },
});

async function whileFrozen(system, name, wait) {
  await system.freeze(name);
  try {
    await wait();
  } finally {
    await system.thaw(name);
  }
}

export const PROCESS_FAULTS = {
  'kill -9 of auth': killed('auth'),
  'kill -9 of matchmaking': killed('matchmaking'),
  'kill -9 of clock': killed('clock'),
  'kill -9 of rating': killed('rating'),
  'kill -9 of bot': killed('bot'),
  'kill -9 of analytics': killed('analytics'),
  'kill -9 of game': { ...killed('game'), stopsClocks: true, leastPauseMs: 500 },
  'kill -9 of a gateway': {
    uses: ['gateway'],
    stopsClocks: true,
    deal: async (stage) => replace(stage.system, await busierGateway(stage)),
  },

  'kill -9 of Postgres': {
    ...serverKilled('postgres', OUTAGE_MS, (system) => system.databaseUrl),
    ...{ stopsClocks: true, leastPauseMs: TURN_MS },
  },
  'kill -9 of Redis': {
    ...serverKilled('redis', OUTAGE_MS, (system) => system.redisUrl),
    ...{ stopsClocks: true, leastPauseMs: TURN_MS },
  },
  'kill -9 of Kafka': {
    ...serverKilled('kafka', KAFKA_OUTAGE_MS, (system) => system.kafkaBrokers),
    // Play goes on without it.
    ...{ holdsUpOthers: true, mostPauseMs: KAFKA_OUTAGE_MS - 2_000 },
  },

  'a hang, then kill -9, of every game service': {
    uses: ['game'],
    ...{ stopsClocks: true, leastPauseMs: TURN_MS },
    async deal({ system }) {
      const names = copiesOf(system, 'game');
      await Promise.all(names.map((name) => system.freeze(name)));
      await sleep(OUTAGE_MS);
      await Promise.all(names.map((name) => replace(system, name)));
    },
  },

  'SIGSTOP of a game service past its session': {
    uses: ['game'],
    ...{ stopsClocks: true, leastPauseMs: 3_000 },
    async deal(stage, chance) {
      const { system, crowd } = stage;
      const name = chance.oneOf('copy', copiesOf(system, 'game'));
      const takenOver = await watchTakeovers(stage, 'game');
      // The games move on meanwhile, so the owner that wakes up remembers them wrongly.
      await whileFrozen(system, name, () => takenOver().then(() => crowd.playsOn(2)));
      await crowd.playsOn(3);
      await system.startProcess(name);
    },
  },

  'SIGSTOP of one of two gateways': {
    uses: ['gateway'],
    ...{ stopsClocks: true, leastPauseMs: 1_000 },
    async deal(stage) {
      const { system, crowd } = stage;
      const name = await busierGateway(stage);
      await whileFrozen(system, name, () =>
        Promise.all([sleep(GATEWAY_SILENCE_MS), crowd.playsOn(3)]),
      );
      await system.startProcess(name);
    },
  },
};
