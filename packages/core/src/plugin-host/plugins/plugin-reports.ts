import type { Audience, ReportView } from '@reunion/contracts';
import type { Reports } from '@reunion/plugin-sdk/server';
import { findVisibleReports } from '../../model/find-reports.ts';
import { IS_MERGED, isMerged } from '../../model/merged-reports.ts';
import { isOutsider } from '../../model/private-portal.ts';
import type { ShownReport } from '../../model/report.entity.ts';
import { ACTIVE_STATUSES, isActive, isStaff, LISTED_STATUSES } from '../../model/report.policy.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { slice, type TenantScope, transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import { allowedRendition } from '../../reports/photos/allowed-rendition.ts';
import { readPhotoFile } from '../../reports/photos/photo-files.ts';
import { readReports, withCategories } from '../../reports/search/read-reports.ts';

const NO_REPORTS: Reports = {
  get: async () => undefined,
  find: async () => [],
  findCases: async () => [],
  listActive: async () => ({ items: [], nextCursor: null }),
  readPhoto: async () => undefined,
};

/** Someone waits for these after each search, so they are read as lists are: in one statement. */
async function findCases(
  scope: TenantScope,
  ids: string[],
): Promise<{ report: ShownReport; duplicates: ShownReport[] }[]> {
  const given = sql`${arrayOf(ids)}::uuid[]`;
  const kept = sql`${given} || array(
    select merged_into_id from reports where id = any(${given}) and ${IS_MERGED})`;
  const withDuplicates = sql`${kept} || array(
    select id from reports where merged_into_id = any(${kept}) and ${IS_MERGED})`;
  const found = await readReports(
    await withCategories(scope),
    [sql`id = any(${isStaff(scope.viewer) ? withDuplicates : given})`],
    { order: 'asc', limit: Number.MAX_SAFE_INTEGER },
  );

  const merged = isStaff(scope.viewer) ? found.filter(isMerged) : [];
  return found
    .filter(({ status }) => LISTED_STATUSES.includes(status))
    .map((report) => ({
      report,
      duplicates: isActive(report)
        ? merged.filter(({ mergedIntoId }) => mergedIntoId === report.id)
        : [],
    }));
}

export function createPluginReports(scope: TenantScope, maskedFor?: Audience): Reports {
  // A request of theirs would be refused at the door, which a job does not pass.
  if (isOutsider(scope)) return NO_REPORTS;
  const present = (report: ShownReport): ReportView => presentReport(scope, report, maskedFor);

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
    async findCases(ids) {
      const cases = ids.length > 0 ? await findCases(scope, ids) : [];
      return cases.map(({ report, duplicates }) => ({
        report: present(report),
        duplicates: duplicates.map(present),
      }));
    },
    async listActive({ subject, ...query }) {
      const active = { category: { subject }, status: ACTIVE_STATUSES };
      return slice(scope, query.limit, async (limit) => {
        const page = await paginate({ ...query, limit }, ({ where, ...window }) =>
          transaction(scope, (ctx) => findVisibleReports(ctx, { ...where, ...active }, window)),
        );
        return mapPage(page, present);
      });
    },
    async readPhoto(photoId) {
      const rendition = await transaction(scope, (ctx) => allowedRendition(ctx, photoId, 'large'));
      return rendition && readPhotoFile(scope, photoId, rendition);
    },
  };
}
