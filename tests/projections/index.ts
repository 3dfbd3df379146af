export function projections(arena) {}
