import { mode } from '../support/servers.js';
import { connections } from './connections.js';
import { embeddedOnly } from './embedded-only.js';
import { kafkaOnly } from './kafka-only.js';
import { liveContract } from './live-contract.js';
import { logContract } from './log-contract.js';
import { migrations } from './migrations.js';
import { outbox } from './outbox.js';
import { redisOnly } from './redis-only.js';
import { runner } from './runner.js';
import { useStorage } from './storage.fixture.js';

const storage = useStorage();

describe('migrations', () => migrations(storage));
describe('connections to Postgres', () => connections(storage));
describe('the log', () => logContract(storage));
describe('the outbox', () => outbox(storage));
describe('the partition runner', () => runner(storage));
describe('the live store', () => liveContract(storage));
if (mode === 'cluster') {
  describe('the log on Kafka', () => kafkaOnly(storage));
  describe('the live store on Redis', () => redisOnly(storage));
} else describe('the embedded log', () => embeddedOnly(storage));
