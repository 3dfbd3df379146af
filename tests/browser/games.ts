export function games(arena, browser) {}
