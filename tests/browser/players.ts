export function players(arena, browser) {}
