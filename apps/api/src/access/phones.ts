import {
  bodyOf,
  foundItem,
  lostItem,
  lostPerson,
  newNumber,
  PASSWORD,
  type PeopledTenant,
  plainPhoto,
  readText,
  signInByPhone,
  type TestPortal,
} from '@reunion/testing/portal';
import {
  admins,
  all,
  type Expectation,
  type FeatureAccess,
  type Ids,
  signedIn,
  staff,
} from './expectation.ts';

async function guestReport({ visitor }: PeopledTenant): Promise<Ids> {
  return bodyOf(
    await visitor.post('/guest-reports', lostItem({ contact: { phone: newNumber() } })),
  );
}

async function testText({ admin }: PeopledTenant): Promise<string> {
  return bodyOf(await admin.post('/texts/tests', { phone: newNumber() })).id;
}

async function linkKey({ staff: clerk }: PeopledTenant, { dataDir }: TestPortal): Promise<string> {
  const phone = newNumber();
  const lost = await clerk.postReport(lostItem({ contact: { phone } }));
  const found = await clerk.postReport(foundItem());
  bodyOf(await clerk.post('/matches', { lostId: lost.id, foundId: found.id }));
  return /#(\w+)/.exec((await readText(dataDir, phone)).text)?.[1] ?? '';
}

async function heldBackCall(tenant: PeopledTenant, portal: TestPortal): Promise<string> {
  const mother = await signInByPhone(portal.dataDir, tenant.visitor);
  const { id } = await mother.postReport(lostPerson(), [await plainPhoto()]);
  await portal.sql(tenant, `update users set phone_proved_at = '2020-01-01' where id = ?`, [
    mother.id,
  ]);
  await signInByPhone(portal.dataDir, tenant.visitor, mother.phone);
  const [call] = await portal.sql<{ id: string }>(
    tenant,
    'select id from calls where report_id = ?',
    [id],
  );
  return call?.id ?? '';
}

const byGuestKey: Omit<Expectation, 'statuses'> = {
  record: guestReport,
  headers: ({ ids }) => ({ 'access-key': ids.accessKey ?? '' }),
};

const byLink: Expectation = {
  statuses: all(200),
  foreignStatuses: [410, 410],
  record: linkKey,
  json: ({ id }) => ({ key: id }),
};

export const phones: FeatureAccess = {
  seed: testText,
  routes: {
    'POST /phone-codes': { statuses: all(202), json: () => ({ phone: newNumber() }) },
    'POST /me/phone': {
      statuses: signedIn(202),
      json: () => ({ phone: newNumber(), password: PASSWORD }),
    },
    'DELETE /me/phone': { statuses: signedIn(200) },
    'POST /me/email': {
      statuses: signedIn(409),
      json: () => ({ email: 'second@example.org', password: PASSWORD }),
    },
    'POST /guest-reports': {
      statuses: all(201),
      json: () => lostItem({ contact: { phone: newNumber() } }),
    },
    'GET /guest-reports/:id': { statuses: all(200), ...byGuestKey },
    'DELETE /guest-reports/:id': { statuses: all(204), ...byGuestKey },
    'GET /tenant/texts': { statuses: admins(200) },
    'PUT /tenant/texts': {
      statuses: admins(200),
      json: () => ({ countries: ['RW'], dailyBudget: 5000 }),
    },
    'GET /texts': { statuses: admins(200) },
    'GET /texts/:id': { statuses: admins(200), record: testText },
    'POST /texts/tests': { statuses: admins(202), json: () => ({ phone: newNumber() }) },
    'POST /text-links/open': byLink,
    'POST /text-links/stop': byLink,
    'POST /calls/:id/give-back': { statuses: staff(204), record: heldBackCall, json: () => ({}) },
  },
};
