import { ApiError } from '@reunion/plugin-sdk/web';

/** What the server said against one field, in the language on screen. */
export function refusalOf(error: unknown, field: string): string | undefined {
  return error instanceof ApiError ? error.problem.errors?.[field]?.message : undefined;
}
