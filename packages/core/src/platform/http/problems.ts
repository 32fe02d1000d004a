import { STATUS_CODES } from 'node:http';
import {
  type FieldError,
  fillMessage,
  type Language,
  type ProblemDocument,
  readIssue,
} from '@reunion/contracts';
import { ERROR_TEXTS } from '@reunion/contracts/locales/error-texts';
import { Problem } from '@reunion/contracts/server';
import type { Middleware } from 'koa';
import { isDiskFull, Outage } from '../outage.ts';
import { languageOf, pageLanguageOf } from './language.ts';
import { followsDownloadLink, refuseDownload } from './refuse-download.ts';
import type { RequestState } from './request-log.ts';

export function presentIssue(packed: string, language: Language): FieldError {
  const error = readIssue(packed);
  // The sentence of a plugin's own schema has no code to translate by.
  if (error.message === packed) return error;
  return {
    ...error,
    message: fillMessage(ERROR_TEXTS[language].fields[error.code] ?? error.message, error.params),
  };
}

export function presentProblem(
  problem: Problem,
  requestId: string,
  language: Language,
): ProblemDocument {
  const { status, code, params, issues } = problem;
  const errors =
    issues && [...issues].map(([field, packed]) => [field, presentIssue(packed, language)]);
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    detail: fillMessage(ERROR_TEXTS[language].problems[code] ?? problem.message, params),
    code,
    params,
    requestId,
    ...(errors && { errors: Object.fromEntries(errors) }),
  };
}

function problemFor(error: unknown): Problem {
  if (isDiskFull(error)) return new Problem('disk_full', { retryAfter: 30 });
  if (error instanceof Outage) return new Problem('not_ready', { retryAfter: 5 });
  return error instanceof Problem ? error : new Problem('internal_error');
}

/** Answers every failure with a problem document. The cause of a 500 goes only to the log. */
export const answerProblems: Middleware<RequestState> = async (ctx, next) => {
  try {
    await next();
  } catch (error) {
    if (!(error instanceof Problem)) ctx.state.log.error({ error }, 'A request failed');
    const problem = problemFor(error);

    ctx.status = problem.status;
    ctx.remove('ETag');
    ctx.set('Cache-Control', 'no-store');
    if (problem.params.retryAfter) ctx.set('Retry-After', String(problem.params.retryAfter));
    const forPerson = followsDownloadLink(ctx);
    const language = forPerson ? pageLanguageOf(ctx) : languageOf(ctx);
    ctx.set('Content-Language', language);
    const document = presentProblem(problem, ctx.state.requestId, language);
    if (forPerson) {
      refuseDownload(ctx, document, language);
    } else {
      ctx.body = document;
      ctx.type = 'application/problem+json';
    }
  }
};
