import type { ConsequencesView, Intent } from '@reunion/contracts';
import { ApiError } from '@reunion/plugin-sdk/web';
import { useQueries } from '@tanstack/react-query';
import { dryRunQuery } from './queries.ts';

const TOO_MANY_REQUESTS = 429;

/** How one dry run ended. It has neither part until it has. */
export interface DryRun {
  consequences?: ConsequencesView;
  refusal?: ApiError;
}

export interface DryRuns {
  /** In the order of the intents. */
  runs: DryRun[];
  pending: boolean;
  /** One of them got no verdict, which says nothing about the decision. */
  failure: Error | null;
  retry: () => void;
}

function isRefusal(error: unknown): error is ApiError {
  if (!(error instanceof ApiError)) return false;
  return error.problem.status < 500 && error.problem.status !== TOO_MANY_REQUESTS;
}

export function useDryRuns(intents: Intent[]): DryRuns {
  const queries = useQueries({ queries: intents.map(dryRunQuery) });
  const failed = queries.filter(({ error }) => error && !isRefusal(error));
  return {
    runs: queries.map(({ data, error }) =>
      isRefusal(error) ? { refusal: error } : { consequences: data },
    ),
    pending: queries.some(({ isPending }) => isPending),
    failure: failed[0]?.error ?? null,
    retry() {
      for (const { refetch } of failed) void refetch();
    },
  };
}
