import { bodyOf, foundItem, type PeopledTenant } from '@reunion/testing/portal';
import { all, type FeatureAccess, signedIn, staff } from './expectation.ts';
import { openReport } from './reports.ts';

const PROOF = { proof: 'My initials are on the handle' };

async function tip(tenant: PeopledTenant, text = 'I saw it'): Promise<string> {
  return bodyOf(await tenant.visitor.post(`/reports/${await openReport(tenant)}/tips`, { text }))
    .id;
}

const deliveredTip = (tenant: PeopledTenant): Promise<string> => tip(tenant);

async function heldMessage(tenant: PeopledTenant): Promise<string> {
  const id = await tip(tenant, 'See https://example.org');
  return bodyOf(await tenant.staff.get(`/conversations/${id}`)).messages[0].id;
}

async function ownersFind({ user }: PeopledTenant): Promise<string> {
  return (await user.postReport(foundItem())).id;
}

async function adminsClaim(tenant: PeopledTenant): Promise<string> {
  return bodyOf(await tenant.admin.post(`/reports/${await ownersFind(tenant)}/claims`, PROOF)).id;
}

const parties = (status: number): number[] => [404, 404, status, status, status];

export const conversations: FeatureAccess = {
  seed: adminsClaim,
  routes: {
    'POST /reports/:id/tips': {
      statuses: all(201),
      record: openReport,
      json: () => ({ text: 'Hi' }),
    },
    'POST /reports/:id/claims': {
      statuses: [401, 201, 409, 201, 201],
      record: ownersFind,
      json: () => PROOF,
    },
    'GET /me/conversations': { statuses: signedIn(200) },
    'GET /conversations': { statuses: staff(200) },
    'GET /conversations/:id': { statuses: parties(200), record: deliveredTip },
    'POST /conversations/:id/messages': {
      statuses: parties(201),
      record: deliveredTip,
      json: () => ({ text: 'Where?' }),
    },
    'POST /conversations/:id/close': { statuses: parties(200), record: deliveredTip },
    // Not even an admin judges their own claim.
    'POST /conversations/:id/decision': {
      statuses: [401, 404, 200, 200, 403],
      record: adminsClaim,
      json: () => ({ approve: true }),
    },
    'POST /conversations/:id/reopen': {
      statuses: [401, 404, 200, 200, 403],
      async record(tenant) {
        const id = await adminsClaim(tenant);
        bodyOf(await tenant.user.post(`/conversations/${id}/decision`, { approve: false }));
        return id;
      },
    },
    'POST /held-messages/:id/release': { statuses: staff(200), record: heldMessage },
    'POST /held-messages/:id/discard': { statuses: staff(200), record: heldMessage },
  },
};
