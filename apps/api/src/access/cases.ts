import {
  bodyOf,
  missingChild,
  type PeopledTenant,
  plainPhoto,
  sendSighting,
  sightingsOf,
  today,
} from '@reunion/testing/portal';
import { all, type FeatureAccess, signedIn, staff } from './expectation.ts';

async function child({ staff: clerk }: PeopledTenant): Promise<string> {
  return (await clerk.postReport(missingChild())).id;
}

async function alerted(tenant: PeopledTenant): Promise<string> {
  const id = await child(tenant);
  bodyOf(await tenant.staff.post(`/reports/${id}/alert`, {}));
  return id;
}

async function sighting(tenant: PeopledTenant): Promise<{ id: string; photoId: string }> {
  const report = { id: await child(tenant) };
  const { id } = await sendSighting(tenant.visitor, report, {}, await plainPhoto());
  const [sent] = await sightingsOf(tenant.staff, report);
  return { id, photoId: sent?.photo?.id ?? '' };
}

export const cases: FeatureAccess = {
  async seed(tenant) {
    await sighting(tenant);
    bodyOf(await tenant.admin.post(`/reports/${await alerted(tenant)}/take`));
    bodyOf(await tenant.admin.put('/me/alert-areas', { places: [[tenant.slug]] }));
  },
  routes: {
    'GET /cases': { statuses: staff(200) },
    'GET /reports/:id/case': { statuses: staff(200), record: child },
    'PATCH /reports/:id/case': {
      statuses: staff(200),
      record: child,
      json: () => ({ ownerId: null }),
    },
    'POST /reports/:id/take': { statuses: staff(200), record: child },
    'DELETE /reports/:id/death': { statuses: staff(204), record: child },
    'POST /reports/:id/contacts': {
      statuses: staff(201),
      record: child,
      json: () => ({ way: 'met', text: 'Her mother' }),
    },
    'GET /staff': { statuses: staff(200) },
    'PUT /staff/:id/on-call': {
      statuses: staff(200),
      record: async ({ staff: clerk }) => clerk.id,
      json: () => ({ onCall: true }),
    },
    'GET /public-alerts': { statuses: all(200) },
    'GET /public-alerts/reach': { statuses: staff(200) },
    'POST /reports/:id/alert': { statuses: staff(201), record: child, json: () => ({}) },
    'DELETE /reports/:id/alert': { statuses: staff(204), record: alerted },
    'GET /me/alert-areas': { statuses: signedIn(200) },
    'PUT /me/alert-areas': { statuses: signedIn(200), json: () => ({ places: [['Rwanda']] }) },
    'POST /reports/:id/sightings': {
      statuses: all(201),
      record: child,
      json: () => ({ seenOn: today(), place: 'At the market' }),
    },
    'GET /reports/:id/sightings': { statuses: staff(200), record: child },
    'GET /sightings': { statuses: staff(200) },
    'PATCH /sightings/:id': {
      statuses: staff(200),
      record: sighting,
      json: () => ({ state: 'verified' }),
    },
    'GET /attachments/:id': {
      statuses: staff(200),
      record: async (tenant) => (await sighting(tenant)).photoId,
    },
  },
};
