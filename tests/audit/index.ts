export function audit(arena) {}
