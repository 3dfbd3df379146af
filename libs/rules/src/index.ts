export * from './variant.js';
export * from './variants.js';
