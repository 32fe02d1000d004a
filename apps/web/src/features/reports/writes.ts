import type { ReportChanges, ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';

// Every write names the version that the person was looking at. The server refuses an older one.

export function ifMatch({ version }: Pick<ReportView, 'version'>): {
  'if-match': string | undefined;
} {
  return { 'if-match': version === null ? undefined : `"${version}"` };
}

/** For a decision, which may rest on several reports. */
export function versionsOf(seen: Pick<ReportView, 'id' | 'version'>[]): {
  'report-versions': string | undefined;
} {
  const pairs = seen.flatMap(({ id, version }) => (version === null ? [] : `${id}=${version}`));
  return { 'report-versions': pairs.join(', ') || undefined };
}

export function patchReport(seen: ReportView, body: ReportChanges): Promise<ReportView> {
  return api('PATCH /reports/:id', { params: { id: seen.id }, headers: ifMatch(seen), body });
}

export function deleteReport(seen: ReportView): Promise<void> {
  return api('DELETE /reports/:id', { params: { id: seen.id }, headers: ifMatch(seen) });
}

export function restoreReport({ id }: Pick<ReportView, 'id'>): Promise<ReportView> {
  return api('POST /reports/:id/restore', { params: { id } });
}
