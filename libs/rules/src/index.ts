export * from './search-board.js';
export * from './variant.js';
export * from './variants.js';
