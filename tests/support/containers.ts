import { randomBytes } from 'node:crypto';
import {
  clusterAddresses,
  findFreePorts,
  LONE_BROKER,
  serverAnswers,
  waitUntil,
  type GivenServers,
  type ServerName,
} from '@crownhead/launcher';
import { GenericContainer, getContainerRuntimeClient } from 'testcontainers';
import type { StartedTestContainer } from 'testcontainers';

/** Published on loopback alone, and on a port that stays the same when the container restarts. */
class LoopbackContainer extends GenericContainer {
  publish(container: number, host: number): this {
    this.withExposedPorts({ container, host });
    this.hostConfig.PortBindings = {
      [`${container}/tcp`]: [{ HostIp: '127.0.0.1', HostPort: String(host) }],
    };
    return this;
  }
}

function describeContainers(firstPort: number) {
  const password = randomBytes(24).toString('hex');
  const [postgres, redis, kafka] = [firstPort, firstPort + 1, firstPort + 2];
  return {
    postgres: {
      address: `postgres://postgres:${password}@127.0.0.1:${postgres}/postgres`,
      container: new LoopbackContainer('postgres:18')
        .publish(5432, postgres)
        .withEnvironment({ POSTGRES_PASSWORD: password })
        .withCommand(['postgres', '--max_connections=300']),
    },
    redis: {
      address: `redis://:${password}@127.0.0.1:${redis}`,
      container: new LoopbackContainer('redis:8')
        .publish(6379, redis)
        .withCommand(['redis-server', '--save', '', '--requirepass', password]),
    },
    kafka: {
      address: `127.0.0.1:${kafka}`,
      container: new LoopbackContainer('apache/kafka:4.4.0')
        .publish(kafka, kafka)
        .withEnvironment(kafkaEnvironment(kafka)),
    },
  };
}

/** The image reads each broker setting from a variable: `node.id` from KAFKA_NODE_ID. */
function kafkaEnvironment(port: number): Record<string, string> {
  const settings = {
    ...LONE_BROKER,
    listeners: `PLAINTEXT://:${port},CONTROLLER://127.0.0.1:9093`,
    'advertised.listeners': `PLAINTEXT://127.0.0.1:${port}`,
    'controller.quorum.voters': '1@127.0.0.1:9093',
  };
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [
      `KAFKA_${key.replaceAll('.', '_').toUpperCase()}`,
      String(value),
    ]),
  );
}

export function dockerAnswers(): Promise<boolean> {
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

export async function startContainers() {
  const client = await getContainerRuntimeClient();
  const started: StartedTestContainer[] = [];
  const stop = async () => void (await Promise.all(started.map((each) => each.stop())));
  const described = describeContainers(await findFreePorts(3));

  async function start(name: ServerName): Promise<GivenServers[ServerName]> {
    const { address, container } = described[name];
    const running = await container.start();
    started.push(running);
    await waitUntil(`${name} to answer`, () => serverAnswers(name, address));
    const handle = client.container.getById(running.getId());
    return {
      address,
      halt: () => handle.stop({ t: 0 }),
      resume: () => handle.start(),
      freeze: () => handle.pause(),
      thaw: () => handle.unpause(),
    };
  }

  try {
    const servers = {
      postgres: await start('postgres'),
      redis: await start('redis'),
      kafka: await start('kafka'),
    };
    return { servers, addresses: clusterAddresses((name) => servers[name].address), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
