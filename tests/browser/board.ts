export function board(arena, browser) {}
