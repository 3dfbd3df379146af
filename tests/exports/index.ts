export function exporting(arena) {}
