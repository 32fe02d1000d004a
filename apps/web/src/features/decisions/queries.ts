import type { Intent, ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { queryOptions, useQueryClient } from '@tanstack/react-query';
import { publicAlertsQuery } from '../reports/queries.ts';
import { STATISTICS } from '../statistics/queries.ts';

// The return types are inferred: they tag each key with the type of its data.

/** Asked anew by each dialog, and never under an open one. */
export const dryRunQuery = (intent: Intent) =>
  queryOptions({
    queryKey: ['dry-runs', intent],
    queryFn: () => api('POST /dry-runs', { body: intent }),
    staleTime: Infinity,
    gcTime: 0,
  });

export const outcomesQuery = ({ id, version }: ReportView) =>
  queryOptions({
    queryKey: ['outcomes', id, version],
    queryFn: async () => (await api('GET /reports/:id/outcomes', { params: { id } })).outcomes,
  });

/** One decision can close two reports and empty places in several queues, so all are reloaded. */
export function useCaseChanged(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  return () => {
    // A public alert ends with its case.
    const { queryKey: alerts } = publicAlertsQuery;
    const raised = queryClient.getQueryData(alerts)?.items.length ? [alerts] : [];
    return Promise.all(
      [['reports'], ['conversations'], STATISTICS, ...raised].map((queryKey) =>
        queryClient.invalidateQueries({ queryKey }),
      ),
    );
  };
}
