export { createClient } from './client.js';
export { CrownheadError, type ErrorCode, hasCode } from './error.js';
export type {
  CallOptions,
  Client,
  ClientOptions,
  Export,
  NewsOptions,
  SessionStore,
  Transport,
  WatchOptions,
} from './surface.js';
export type { ExportPosition } from './whole-rows.js';
