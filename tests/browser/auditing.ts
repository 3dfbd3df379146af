export function auditing(arena, browser) {}
