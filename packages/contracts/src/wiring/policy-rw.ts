export const problems = {};
export const fields = {};
