import { createHash, randomUUID } from 'node:crypto';
import {
  bodyOf,
  lostItem,
  newNumber,
  PASSWORD,
  type PeopledTenant,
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

// These two are written as rows, since the walks run no lane that sends news.

async function linkKey(tenant: PeopledTenant, portal: TestPortal): Promise<string> {
  const key = randomUUID();
  const hash = createHash('sha256').update(key).digest('base64url');
  await portal.sql(
    tenant,
    `insert into texts
      (id, purpose, phone, language, reference, matters, link_hash, state, detail, segments, created_at)
    values (gen_random_uuid(), 'news', ?, 'en', 'K7M-4QX', false, ?, 'sent', '', 1, now())`,
    [newNumber(), hash],
  );
  return key;
}

async function heldBackCall(tenant: PeopledTenant, portal: TestPortal): Promise<string> {
  const [id, report] = [randomUUID(), await guestReport(tenant)];
  await portal.sql(
    tenant,
    `insert into calls (id, reason, report_id, reference, claimant_id, attempts, created_at)
    values (?, 'number-returned', ?, '', ?, '[]', now())`,
    [id, report.id, tenant.user.id],
  );
  return id;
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
