import { randomUUID } from 'node:crypto';
import { addOffice, bodyOf, logAt, type PeopledTenant, sendTo } from '@reunion/testing/portal';
import { admins, all, type FeatureAccess, type Ids, staff } from './expectation.ts';

async function thing({ admin, staff: clerk }: PeopledTenant): Promise<Ids & { id: string }> {
  const office = await addOffice(admin);
  return { id: (await logAt(clerk, office)).id, officeId: office.id };
}

async function transfer(tenant: PeopledTenant): Promise<string> {
  return (await sendTo(tenant.staff, await addOffice(tenant.admin), [await thing(tenant)])).id;
}

async function stocktake(tenant: PeopledTenant): Promise<string> {
  const { officeId } = await thing(tenant);
  return bodyOf(await tenant.staff.post('/stocktakes', { officeId, reportIds: [] })).id;
}

async function disposal(tenant: PeopledTenant): Promise<string> {
  const body = { reportIds: [(await thing(tenant)).id], destination: 'charity' };
  return bodyOf(await tenant.staff.post('/disposals', body)).id;
}

export const offices: FeatureAccess = {
  seed: async (tenant) => [await transfer(tenant), await stocktake(tenant), await disposal(tenant)],
  routes: {
    'GET /offices': { statuses: all(200) },
    'POST /offices': {
      statuses: admins(201),
      json: () => ({ name: randomUUID(), address: 'Huye' }),
    },
    'PATCH /offices/:id': {
      statuses: admins(200),
      record: async ({ admin }) => (await addOffice(admin)).id,
      json: () => ({ hours: '8 to 5' }),
    },
    'GET /stock': { statuses: staff(200) },
    'GET /figures': { statuses: staff(200) },
    'GET /scans': { statuses: staff(200), record: thing, query: ({ id }) => `?code=${id}` },
    'GET /reports/:id/custody': { statuses: staff(200), record: thing },
    'POST /shelvings': {
      statuses: staff(200),
      record: thing,
      json: async ({ id, tenant }) => ({
        reportIds: [id],
        officeId: (await addOffice(tenant.admin)).id,
      }),
    },
    'POST /transfers': {
      statuses: staff(201),
      record: thing,
      json: async ({ id, tenant }) => ({
        reportIds: [id],
        toOfficeId: (await addOffice(tenant.admin)).id,
      }),
    },
    'GET /transfers': { statuses: staff(200) },
    'GET /transfers/:id': { statuses: staff(200), record: transfer },
    'POST /transfers/:id/receive': {
      statuses: staff(200),
      record: transfer,
      json: () => ({ reportIds: [] }),
    },
    'POST /stocktakes': {
      statuses: staff(201),
      record: thing,
      json: async ({ id, tenant }) => ({
        reportIds: [id],
        officeId: (await addOffice(tenant.admin)).id,
      }),
    },
    'GET /stocktakes': { statuses: staff(200) },
    'GET /stocktakes/:id': { statuses: staff(200), record: stocktake },
    'POST /disposals': {
      statuses: staff(201),
      record: thing,
      json: ({ id }) => ({ reportIds: [id], destination: 'police' }),
    },
    'GET /disposals': { statuses: staff(200) },
    'GET /disposals/:id': { statuses: staff(200), record: disposal },
  },
};
