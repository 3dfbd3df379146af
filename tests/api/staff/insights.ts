export const table = {};

export async function callEach() {}
