export { checkAccess, refusalBy } from './access.js';
export * from './batches.js';
export * from './boot.js';
export { Services } from './calling.js';
export { databaseGauge } from './database-gauge.js';
export {
  type Chunks,
  sendChunks,
  ServesFile,
  STALL_MS,
  type StreamedFile,
  whileRead,
} from './files.js';
export { Readiness } from './health.js';
export * from './key-ring.js';
export * from './keys.js';
export * from './logging.js';
export * from './metrics-server.js';
export { Nicknames } from './nicknames.js';
export * from './notices.js';
export { type Row, toParquet } from './parquet.js';
export * from './platform.js';
export * from './random-text.js';
export {
  type AnswerTo,
  type Call,
  type CallContext,
  type PlayersCall,
  Serves,
  ServesMany,
} from './serving.js';
export { kafkaSettings } from './settings-servers.js';
export * from './settings.js';
export * from './sign-in.js';
export { SQL_LOGIN } from './sql-login.js';
export { signToken } from './sign-token.js';
export { TRACE_HEADER } from './tracing.js';
