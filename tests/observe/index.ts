import { deadLetters } from './dead-letters.js';
import { logs } from './logs.js';
import { metrics } from './metrics.js';
import { traceIds } from './trace-ids.js';

/** The system must log at the level of debug. Run these last, so that they search every test's lines. */
export function observe(arena, provider) {
  describe('trace ids', () => traceIds(arena));
  describe('dead letters', () => deadLetters(arena));
  describe('metrics', () => metrics(arena));
  describe('logs', () => logs(arena, provider));
}
