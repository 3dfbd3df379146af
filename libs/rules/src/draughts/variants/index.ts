import type { DraughtsRules } from '../rules.js';
import { american } from './american.js';
import { brazilian } from './brazilian.js';
import { filipino } from './filipino.js';
import { international } from './international.js';
import { pool } from './pool.js';
import { russian } from './russian.js';
import { spanish } from './spanish.js';
import { thai } from './thai.js';

export const DRAUGHTS_RULES: readonly DraughtsRules[] = [
  american,
  brazilian,
  russian,
  pool,
  spanish,
  international,
  thai,
  filipino,
];
