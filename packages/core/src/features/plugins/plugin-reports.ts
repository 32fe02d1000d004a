import type { Reports } from '@reunion/plugin-sdk/server';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import { readPhotoFile } from '../photos/photo-files.ts';
import { isOutsider } from '../policy/private-portal.ts';
import { allowedRendition } from '../reports/allowed-rendition.ts';
import { findVisibleReports } from '../reports/find-reports.ts';
import { ACTIVE_STATUSES, LISTED_STATUSES } from '../reports/report.policy.ts';
import { presentReport } from '../reports/report.presenter.ts';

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
