export function insights(arena) {}
