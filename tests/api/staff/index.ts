import * as audit from './audit.js';
import * as insights from './insights.js';
import * as moderation from './moderation.js';
import * as statistics from './statistics.js';
import * as verification from './verification.js';

/**
 * The operations of admins and analysts, by feature. `table` has rows for the access test, and
 * `callEach` gets a real answer from each operation, for the check against OpenAPI.
 */
export const STAFF_FEATURES = [verification, statistics, insights, audit, moderation];
