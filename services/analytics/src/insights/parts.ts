export const insightParts = [];
