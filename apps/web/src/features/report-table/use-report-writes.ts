import type { ReportChanges, ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { useQueryClient } from '@tanstack/react-query';
import { reportQuery, useReportWritten } from '../reports/queries.ts';
import { STATISTICS } from '../statistics/queries.ts';

interface ReportWrites {
  setStatus: (report: ReportView, status: ReportChanges['status']) => Promise<ReportView>;
  remove: (report: ReportView) => Promise<void>;
  /** Apart from the writes, so that a batch of them reloads the lists once. */
  refresh: () => void;
}

export function useReportWrites(): ReportWrites {
  const queryClient = useQueryClient();
  const written = useReportWritten();
  return {
    async setStatus({ id }, status) {
      const changed = await api('PATCH /reports/:id', { params: { id }, body: { status } });
      queryClient.setQueryData(reportQuery(id).queryKey, changed);
      return changed;
    },
    async remove({ id }) {
      await api('DELETE /reports/:id', { params: { id } });
      queryClient.removeQueries(reportQuery(id));
    },
    refresh() {
      written();
      void queryClient.invalidateQueries({ queryKey: STATISTICS });
    },
  };
}
