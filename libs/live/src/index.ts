export { type Channel, LiveStore } from './live-store.js';
export { MemoryStore } from './memory-store.js';
export * from './messages.js';
export { newsChannel } from './news.js';
export * from './presence.js';
export { RedisStore } from './redis-store.js';
export { REFUSAL_BUFFER, RefusalBuffer, type SingleRefusal } from './refusal-buffer.js';
export { type Roll, ROLL_CALL_MS, rollChannel } from './roll-call.js';
export { type Spending, spendingChannel } from './spending.js';
