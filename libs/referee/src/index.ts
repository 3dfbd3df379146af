export { hashOf, type SealedEvent } from './chain.js';
export { createGame, creditOutage, decide, expire } from './decide.js';
export type { Context, Decision } from './decision.js';
export { evolve, replay } from './evolve.js';
export { rule, rulingIn } from './rulings.js';
export { type GameState, pliesOf, sideOf } from './state.js';
export type { Moment } from './turn.js';
export { causes, type Verification, verifyEvents } from './verify.js';
export { deadlineAfter, type Snapshot, snapshotOf, verdictOf, view } from './view.js';
