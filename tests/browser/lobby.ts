export function lobby(arena, browser) {}
