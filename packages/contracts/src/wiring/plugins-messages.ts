// Imports nothing. Problems are [status, text], as in ../messages.ts.
export const problems = {} as const;
export const fields = {
  too_many_webhooks: 'A portal can have {{max}} endpoints. Delete one first',
} as const;
