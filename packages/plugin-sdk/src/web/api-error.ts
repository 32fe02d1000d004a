import type { ProblemCode, ProblemDocument } from '@reunion/contracts';

/** The server answered, and said no. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly problem: ProblemDocument;

  constructor(problem: ProblemDocument) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** No answer came from the server. The request may or may not have reached it. */
export class NetworkError extends Error {
  override readonly name = 'NetworkError';
}

export function isProblem(error: unknown, ...codes: ProblemCode[]): boolean {
  return error instanceof ApiError && codes.some((code) => code === error.problem.code);
}
