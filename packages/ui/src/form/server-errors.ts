import { ApiError } from '@reunion/plugin-sdk/web';

/** What the server said against one field, in the language on screen. */
export function serverFieldError(error: unknown, field: string): string | undefined {
  return error instanceof ApiError ? error.problem.errors?.[field]?.message : undefined;
}

/** The server's complaints by field, packed as the schemas pack theirs. */
export function serverIssues(error: unknown): Map<string, string> {
  const errors = error instanceof ApiError ? error.problem.errors : undefined;
  return new Map(
    Object.entries(errors ?? {}).map(([name, { code, params }]) => [
      name,
      `${code} ${JSON.stringify(params)}`,
    ]),
  );
}
