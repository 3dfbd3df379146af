export * from './boot.js';
export { Services } from './calling.js';
export { Readiness } from './health.js';
export * from './keys.js';
export * from './logging.js';
export * from './platform.js';
export * from './random-text.js';
export { type AnswerTo, type Call, type CallContext, type PlayersCall, Serves } from './serving.js';
export * from './settings.js';
