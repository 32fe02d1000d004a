import { type Download, exportEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { audit } from '../../model/audit.ts';
import { findViewer } from '../../model/users.ts';
import { zipOf } from '../../platform/archives/write-zip.ts';
import { todayOf, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { CSV_TYPE, writeCsv } from '../../platform/sheets/write-csv.ts';
import { writeXlsx, XLSX_TYPE } from '../../platform/sheets/write-xlsx.ts';
import { accountArchive } from './account-archive.ts';
import { exportFigures } from './export-figures.ts';
import { exportRegister } from './export-register.ts';
import { exportReports } from './export-reports.ts';
import { portalArchive } from './portal-archive.ts';

const ARCHIVES = { name: 'archives', max: 10, seconds: 60 * 60 };

function named(scope: RequestScope, what: string, ending: string): Pick<Download, 'fileName'> {
  return { fileName: `${scope.tenant.slug}-${what}-${todayOf(scope)}.${ending}` };
}

async function startArchive(
  scope: RequestScope,
  action: string,
  subjectId: string | null,
): Promise<void> {
  await scope.platform.rateLimits
    .counter(scope.tenant.id, ARCHIVES, scope.viewer.userId ?? '')
    .take();
  await transaction(scope, async (ctx) => audit(ctx, action, subjectId));
}

export const exportRoutes: Route<RequestScope>[] = implement(exportEndpoints, {
  'GET /exports/reports.csv': async (scope, { query: { language, ...query } }) => ({
    ...named(scope, 'reports', 'csv'),
    contentType: CSV_TYPE,
    content: writeCsv(await exportReports(scope, query, language ?? scope.client.language)),
  }),

  'GET /exports/reports.xlsx': async (scope, { query: { language, ...query } }) => ({
    ...named(scope, 'reports', 'xlsx'),
    contentType: XLSX_TYPE,
    content: writeXlsx(await exportReports(scope, query, language ?? scope.client.language)),
  }),

  'GET /exports/register.csv': async (scope, { query: { language, ...query } }) => ({
    ...named(scope, 'register', 'csv'),
    contentType: CSV_TYPE,
    content: writeCsv(await exportRegister(scope, query, language ?? scope.client.language)),
  }),

  'GET /exports/register.xlsx': async (scope, { query: { language, ...query } }) => ({
    ...named(scope, 'register', 'xlsx'),
    contentType: XLSX_TYPE,
    content: writeXlsx(await exportRegister(scope, query, language ?? scope.client.language)),
  }),

  'GET /exports/figures.csv': async (scope, { query: { language, ...query } }) => ({
    ...named(scope, 'figures', 'csv'),
    contentType: CSV_TYPE,
    content: writeCsv(await exportFigures(scope, query, language ?? scope.client.language)),
  }),

  'GET /exports/portal.zip': async (scope) => {
    await startArchive(scope, 'portal.exported', null);
    return {
      ...named(scope, 'portal', 'zip'),
      contentType: 'application/zip',
      content: zipOf(portalArchive(scope)),
    };
  },

  'GET /me/data.zip': async (scope) => {
    const user = await transaction(scope, findViewer);
    await startArchive(scope, 'user.exported', user.id);
    return {
      ...named(scope, 'my-data', 'zip'),
      contentType: 'application/zip',
      content: zipOf(accountArchive(scope, user)),
    };
  },
});
