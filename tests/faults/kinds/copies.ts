import { watchTakeovers } from './probes.js';
import { replace } from './processes.js';

/** Adds a copy of a service, and stops it cleanly once it has been used. */
export async function withCopy({ system }, service, env, use) {
  const copy = await system.addCopy(service, env);
  let exit;
  try {
    await use(copy);
  } finally {
    exit = await copy.stop();
  }
  expect(exit).toBe(0);
}

/** Adds a gateway, on which some of the crowd then plays. */
export function withGateway(stage, env, use = () => {}) {
  const { balancer, until, playsOn } = stage.crowd;
  return withCopy(stage, 'gateway', env, async (copy) => {
    balancer.add(copy.url);
    try {
      await until('players on the added gateway', () => balancer.connectionsTo(copy.url) > 0);
      await playsOn(3);
      use(copy);
    } finally {
      balancer.remove(copy.url);
    }
  });
}

async function addAndRemove(stage, service) {
  const takenOver = await watchTakeovers(stage, service);
  await withCopy(stage, service, {}, () => takenOver().then(() => stage.crowd.playsOn(2)));
}

async function roll(system, services) {
  for (const service of services)
    for (const name of [service, `${service}-2`]) await replace(system, name, 'SIGTERM');
}

export const COPY_FAULTS = {
  'a game service added and removed': {
    uses: ['game'],
    stopsClocks: true,
    deal: (stage) => addAndRemove(stage, 'game'),
  },
  'a gateway added and removed': {
    uses: ['balancer'],
    stopsClocks: true,
    deal: (stage) => withGateway(stage, {}),
  },
  'another service added and removed': {
    uses: [],
    deal: (stage, chance) =>
      addAndRemove(stage, chance.oneOf('service', ['clock', 'rating', 'matchmaking', 'bot'])),
  },
  'a rolling restart': {
    uses: ['game', 'gateway', 'matchmaking', 'rating'],
    stopsClocks: true,
    deal: ({ system }) =>
      Promise.all([roll(system, ['gateway', 'game']), roll(system, ['matchmaking', 'rating'])]),
  },
};
