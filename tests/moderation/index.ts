export function moderation(arena) {}
