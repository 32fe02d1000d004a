import type { ReportView } from '@reunion/contracts';
import { lostItem, type PeopledTenant, plainPhoto } from '@reunion/testing/portal';
import { all, type FeatureAccess, signedIn, staff } from './expectation.ts';

export async function openReport({ user }: PeopledTenant): Promise<string> {
  return (await user.postReport(lostItem())).id;
}

async function hiddenReport({ user }: PeopledTenant): Promise<ReportView> {
  const report = await user.postReport(lostItem(), [await plainPhoto()]);
  await user.patch(`/reports/${report.id}`, { status: 'hidden' });
  return report;
}

async function deletedReport(tenant: PeopledTenant): Promise<string> {
  const id = await openReport(tenant);
  await tenant.user.delete(`/reports/${id}`);
  return id;
}

export const reports: FeatureAccess = {
  seed: async ({ user }) => user.postReport(lostItem(), [await plainPhoto()]),
  routes: {
    'POST /reports': { statuses: signedIn(201), json: () => lostItem() },
    'GET /reports': { statuses: all(200) },
    'GET /reports/:id': {
      statuses: [404, 404, 200, 200, 200],
      record: async (tenant) => (await hiddenReport(tenant)).id,
    },
    'PATCH /reports/:id': {
      statuses: [401, 403, 200, 200, 200],
      record: openReport,
      json: () => ({ comment: 'Changed' }),
    },
    'DELETE /reports/:id': { statuses: [401, 403, 204, 204, 204], record: openReport },
    'POST /reports/:id/restore': { statuses: [401, 404, 200, 200, 200], record: deletedReport },
    'GET /photos/:id': {
      statuses: [404, 404, 200, 200, 200],
      record: async (tenant) => (await hiddenReport(tenant)).photos[0]?.id ?? '',
    },
    'GET /statistics': { statuses: staff(200) },
  },
};
