export { backUp, type Totals } from './back-up.js';
export { type CheckedBackup, checkBackup } from './check.js';
export { restore } from './restore.js';
