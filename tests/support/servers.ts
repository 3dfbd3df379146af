import { startLocalServers, type Mode, type ServerAddresses } from '@crownhead/launcher';

function readMode(): Mode {
  const value = process.env.CROWNHEAD_TEST_MODE || 'embedded';
  if (value === 'embedded' || value === 'cluster') return value;
  throw new Error(`CROWNHEAD_TEST_MODE must be embedded or cluster, not ${value}.`);
}

export const mode = readMode();

/** Kafka, Postgres and Redis in containers, if this is a cluster run and a Docker engine answers. */
export async function startContainersIfPossible() {
  if (mode === 'embedded') return undefined;
  const { dockerAnswers, startContainers } = await import('./containers.js');
  return (await dockerAnswers()) ? startContainers() : undefined;
}

export interface Servers extends ServerAddresses {
  stop(): Promise<void>;
}

/** Empty servers with no service on them. Embedded, that is Postgres alone. */
export async function startServers(): Promise<Servers> {
  const containers = await startContainersIfPossible();
  return containers ? { ...containers.addresses, stop: containers.stop } : startLocalServers(mode);
}
