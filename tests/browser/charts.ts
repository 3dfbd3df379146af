export function charts(arena, browser) {}
