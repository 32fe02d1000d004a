import { ApiError } from '@reunion/plugin-sdk/web';

/** The things that a refusal names. */
export function refusedIds(error: Error | null): Set<string> {
  const ids = error instanceof ApiError ? error.problem.params?.reportIds : undefined;
  return new Set(typeof ids === 'string' ? ids.split(',') : []);
}
