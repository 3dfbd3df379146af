export * from './batches.js';
export * from './boot.js';
export { Services } from './calling.js';
export { Readiness } from './health.js';
export * from './key-ring.js';
export * from './keys.js';
export * from './logging.js';
export { Nicknames } from './nicknames.js';
export * from './notices.js';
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
export * from './settings.js';
export * from './sign-in.js';
