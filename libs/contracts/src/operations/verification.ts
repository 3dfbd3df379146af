export const verificationOperations = {};
