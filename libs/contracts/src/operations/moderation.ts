export const moderationOperations = {};
