export function verification(arena) {}
