export { createClient } from './client.js';
export { CrownheadError, type ErrorCode } from './error.js';
export type {
  CallOptions,
  Client,
  ClientOptions,
  NewsOptions,
  Transport,
  WatchOptions,
} from './surface.js';
