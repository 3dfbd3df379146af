export { BackgroundLoop, causeOf } from './background-loop.js';
export { BatchTransport } from './batch-transport.js';
export { EmbeddedLog } from './embedded/embedded-log.js';
export { KafkaLog, type KafkaSettings } from './kafka/kafka-log.js';
export * from './log.js';
export { Outbox } from './outbox.js';
export type { Changes, PartitionRunner, PartitionWorker, Work } from './partition-runner.js';
