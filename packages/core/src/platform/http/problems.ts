import { STATUS_CODES } from 'node:http';
import { type ProblemDocument, readIssue } from '@reunion/contracts';
import { Problem } from '@reunion/plugin-sdk/server';
import type { Middleware } from 'koa';
import type { RequestState } from './request-log.ts';

function presentProblem(problem: Problem, requestId: string): ProblemDocument {
  const { status, code, params, issues } = problem;
  const errors = issues && [...issues].map(([field, packed]) => [field, readIssue(packed)]);
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    detail: problem.message,
    code,
    params,
    requestId,
    ...(errors && { errors: Object.fromEntries(errors) }),
  };
}

/** Answers every failure with a problem document. The cause of a 500 goes only to the log. */
export const answerProblems: Middleware<RequestState> = async (ctx, next) => {
  try {
    await next();
  } catch (error) {
    if (!(error instanceof Problem)) ctx.state.log.error({ error }, 'A request failed');
    const problem = error instanceof Problem ? error : new Problem('internal_error');

    ctx.status = problem.status;
    ctx.remove('ETag');
    ctx.set('Cache-Control', 'no-store');
    if (problem.params.retryAfter) ctx.set('Retry-After', String(problem.params.retryAfter));
    ctx.body = presentProblem(problem, ctx.state.requestId);
    ctx.type = 'application/problem+json';
  }
};
