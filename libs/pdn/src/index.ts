export type { GameRecord, Winner } from './record.js';
export { writePdn } from './write.js';
