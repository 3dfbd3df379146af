export const rebuilds = {};
