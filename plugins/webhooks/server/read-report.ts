import type { ReportView } from '@reunion/contracts';
import type { JobContext } from '@reunion/plugin-sdk/server';
import type { Endpoint } from './endpoint-store.ts';

/** The report as it is now, if the endpoint may see it. */
export async function readReportFor(
  ctx: JobContext,
  { view }: Endpoint,
  reportId: string,
): Promise<ReportView | undefined> {
  const reader = view === 'staff' ? ctx : await ctx.actingAs(null);
  return reader.reports.get(reportId);
}
