export function statistics(arena) {}
