// Imports nothing. Problems are [status, text], as in ../messages.ts.
export const problems = {
  by_invitation: [403, 'This portal is private. Ask its staff for an invitation.'],
} as const;
export const fields = {} as const;
