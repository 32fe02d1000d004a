// Imports nothing. Problems are [status, text], as in ../messages.ts.
export const problems = {} as const;
export const fields = {} as const;
