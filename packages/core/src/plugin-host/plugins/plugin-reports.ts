import type { Reports } from '@reunion/plugin-sdk/server';
import { findVisibleReports } from '../../model/find-reports.ts';
import { isOutsider } from '../../model/private-portal.ts';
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

export function createPluginReports(scope: TenantScope): Reports {
  // A request of theirs would be refused at the door, which a job does not pass.
  if (isOutsider(scope)) return NO_REPORTS;

  return {
    async get(id) {
      const [report] = await transaction(scope, (ctx) => findVisibleReports(ctx, { id }));
      return report && presentReport(scope, report);
    },
    async find(ids) {
      if (ids.length === 0) return [];
      const where = { id: ids, status: LISTED_STATUSES };
      const reports = await transaction(scope, (ctx) => findVisibleReports(ctx, where));
      return reports.map((report) => presentReport(scope, report));
    },
    async listActive({ subject, ...query }) {
      const active = { category: { subject }, status: ACTIVE_STATUSES };
      const page = await paginate(query, ({ where, ...window }) =>
        transaction(scope, (ctx) => findVisibleReports(ctx, { ...where, ...active }, window)),
      );
      return mapPage(page, (report) => presentReport(scope, report));
    },
    async readPhoto(photoId) {
      const rendition = await transaction(scope, (ctx) => allowedRendition(ctx, photoId, 'large'));
      return rendition && readPhotoFile(scope, photoId, rendition);
    },
  };
}
