export function rules(arena, browser) {}
