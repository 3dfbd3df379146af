export { PDN_ERROR_CODES, type PdnError, type PdnErrorCode, type PdnWarning } from './faults.js';
export { PDN_LIMITS } from './limits.js';
export { type PdnGame, PdnReader, type ReadOptions, readPdn } from './read.js';
export type { GameRecord, Winner } from './record.js';
export { writePdn } from './write.js';
