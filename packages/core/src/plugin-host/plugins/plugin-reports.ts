import type { Audience, ReportView } from '@reunion/contracts';
import type { Reports } from '@reunion/plugin-sdk/server';
import { findVisibleReports } from '../../model/find-reports.ts';
import { isOutsider } from '../../model/private-portal.ts';
import type { Report } from '../../model/report.entity.ts';
import { ACTIVE_STATUSES, LISTED_STATUSES } from '../../model/report.policy.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import { allowedRendition } from '../../reports/photos/allowed-rendition.ts';
import { readPhotoFile } from '../../reports/photos/photo-files.ts';

const NO_REPORTS: Reports = {
  get: async () => undefined,
  find: async () => [],
  listActive: async () => ({ items: [], nextCursor: null }),
  readPhoto: async () => undefined,
};

export function createPluginReports(scope: TenantScope, maskedFor?: Audience): Reports {
  // A request of theirs would be refused at the door, which a job does not pass.
  if (isOutsider(scope)) return NO_REPORTS;
  const present = (report: Report): ReportView => presentReport(scope, report, maskedFor);

  return {
    async get(id) {
      const [report] = await transaction(scope, (ctx) => findVisibleReports(ctx, { id }));
      return report && present(report);
    },
    async find(ids) {
      if (ids.length === 0) return [];
      const where = { id: ids, status: LISTED_STATUSES };
      const reports = await transaction(scope, (ctx) => findVisibleReports(ctx, where));
      return reports.map(present);
    },
    async listActive({ subject, ...query }) {
      const active = { category: { subject }, status: ACTIVE_STATUSES };
      const page = await paginate(query, ({ where, ...window }) =>
        transaction(scope, (ctx) => findVisibleReports(ctx, { ...where, ...active }, window)),
      );
      return mapPage(page, present);
    },
    async readPhoto(photoId) {
      const rendition = await transaction(scope, (ctx) => allowedRendition(ctx, photoId, 'large'));
      return rendition && readPhotoFile(scope, photoId, rendition);
    },
  };
}
