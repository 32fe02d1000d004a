// Walks every registered route with each role, and with another tenant's cookie and ids.
// A route without an entry in these tables fails the first test.
import { randomUUID } from 'node:crypto';
import { bareDomainRoutes, tenantHostRoutes } from '@reunion/core';
import {
  ApiClient,
  bodyOf,
  formWith,
  lostItem,
  OPERATOR_TOKEN,
  PASSWORD,
  plainPhoto,
  searchByPhoto,
  startPortal,
} from '@reunion/testing/portal';
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { plugins } from './plugins.ts';

const ROLES = ['visitor', 'stranger', 'owner', 'staff', 'admin'] as const;
type Who = (typeof ROLES)[number];

let portal: TestPortal;
let theirNotification: string;
const strangers = new Map<PeopledTenant, string>();

/** Each call gets a sign-in of its own, since some routes end it. */
async function browserOf(tenant: PeopledTenant, who: Who) {
  const email = {
    visitor: undefined,
    stranger: strangers.get(tenant),
    owner: tenant.user.email,
    staff: tenant.staff.email,
    admin: `admin@${tenant.slug}.example`,
  }[who];
  return email ? tenant.visitor.signIn(email, PASSWORD) : tenant.visitor;
}

const newAccount = () => ({
  firstName: 'A',
  lastName: 'B',
  email: `${randomUUID()}@example.org`,
  password: PASSWORD,
});

// Each of these makes a record that belongs to the tenant's `user`, the owner.
const openReport = async (tenant: PeopledTenant) => (await tenant.user.postReport(lostItem())).id;
async function hiddenReport(tenant: PeopledTenant) {
  const report = await tenant.user.postReport(lostItem(), [await plainPhoto()]);
  await tenant.user.patch(`/reports/${report.id}`, { status: 'hidden' });
  return report;
}
async function deletedReport(tenant: PeopledTenant) {
  const id = await openReport(tenant);
  await tenant.user.delete(`/reports/${id}`);
  return id;
}
async function ownersSession(tenant: PeopledTenant) {
  const { body } = await (await browserOf(tenant, 'owner')).get('/sessions');
  return body.items.find((session: { current: boolean }) => session.current).id;
}
async function failedJob(tenant: PeopledTenant) {
  const id = randomUUID();
  await portal.sql(
    tenant,
    `insert into outbox (id, name, lane, payload, failed_at) values (?, 'delete-photo', 'normal', ?, now())`,
    [id, JSON.stringify({ id })],
  );
  return id;
}
const MESSAGE = { name: 'A', email: 'a@example.org', text: 'Hello' };
const messageToOwner = async (tenant: PeopledTenant) =>
  bodyOf(await tenant.visitor.post('/messages', { ...MESSAGE, reportId: await openReport(tenant) }))
    .id;
const spareUser = async (tenant: PeopledTenant) => (await tenant.signUp()).id;

interface Expectation {
  /** For a visitor, another user, the owner, staff and an admin. */
  statuses: number[];
  /** Makes the record that `:id` names. */
  record?: (tenant: PeopledTenant) => Promise<string>;
  /** An `:id` that is the same in every tenant. */
  id?: string;
  query?: string;
  json?: () => unknown;
  photo?: true;
}

const all = (status: number) => ROLES.map(() => status);
const signedIn = (status: number) => [401, status, status, status, status];
const staff = (status: number) => [401, 403, 403, status, status];
const admins = (status: number) => [401, 403, 403, 403, status];

const TENANT_ROUTES: Record<string, Expectation> = {
  'GET /site': { statuses: all(200) },
  'GET /openapi.json': { statuses: all(200) },
  'POST /sign-ups': { statuses: all(202), json: newAccount },
  'POST /password-resets': { statuses: all(202), json: newAccount },
  'GET /pending-code': { statuses: all(410) },
  'POST /pending-code/resend': { statuses: all(410) },
  'POST /pending-code/verify': { statuses: all(410), json: () => ({ code: '12345' }) },
  'POST /sessions': {
    statuses: all(201),
    json: () => ({ email: portal.acme.user.email, password: PASSWORD }),
  },
  'GET /sessions': { statuses: signedIn(200) },
  'DELETE /sessions/current': { statuses: all(204) },
  'DELETE /sessions/:id': { statuses: [401, 404, 204, 404, 404], record: ownersSession },
  'GET /me': { statuses: all(200) },
  'PATCH /me': { statuses: signedIn(200), json: () => ({ firstName: 'Changed' }) },
  'PUT /me/password': {
    statuses: signedIn(422),
    json: () => ({ currentPassword: 'wrong', password: PASSWORD }),
  },
  'GET /me/messages': { statuses: signedIn(200) },
  'POST /messages': { statuses: all(201), json: () => MESSAGE },
  'GET /messages': { statuses: staff(200) },
  'POST /messages/:id/forward': { statuses: staff(200), record: messageToOwner },
  'DELETE /messages/:id': { statuses: staff(204), record: messageToOwner },
  'GET /notifications': { statuses: signedIn(200) },
  'POST /notifications/read': {
    statuses: signedIn(404),
    json: () => ({ upTo: theirNotification }),
  },
  'GET /statistics': { statuses: staff(200) },
  'DELETE /users/:id': { statuses: admins(204), record: spareUser },
  'GET /users': { statuses: admins(200) },
  'PATCH /users/:id': { statuses: admins(200), record: spareUser, json: () => ({ role: 'staff' }) },
  'DELETE /users/:id/sessions': { statuses: admins(204), record: spareUser },
  'GET /categories': { statuses: all(200) },
  'POST /categories': {
    statuses: admins(201),
    json: () => ({ key: `k${randomUUID()}`, name: 'Pets', subject: 'item', properties: [] }),
  },
  'GET /places': { statuses: all(200) },
  'GET /places/search': { statuses: all(200), query: '?q=depot' },
  'PUT /places': { statuses: admins(204), json: () => ({ parent: [], names: ['Depot'] }) },
  'POST /reports': { statuses: signedIn(201), json: lostItem },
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
    record: async (tenant) => (await hiddenReport(tenant)).photos[0]!.id,
  },
  'GET /jobs/summary': { statuses: staff(200) },
  'GET /jobs/failed': { statuses: admins(200) },
  'POST /jobs/:id/retry': { statuses: admins(204), record: failedJob },
  'GET /tenant/plugins': { statuses: admins(200) },
  'PUT /tenant/plugins/:id': {
    statuses: admins(200),
    id: 'face-search',
    json: () => ({ enabled: true }),
  },
  'POST /plugins/face-search/searches': { statuses: signedIn(202), photo: true },
  'GET /plugins/face-search/searches/:id': {
    statuses: [401, 404, 200, 404, 404],
    record: async (tenant) => (await searchByPhoto(tenant.user, await plainPhoto())).id,
  },
};

const PLATFORM_ROUTES: Record<string, { anyone: number; operator: number; json?: () => unknown }> =
  {
    'GET /site': { anyone: 200, operator: 200 },
    'GET /openapi.json': { anyone: 200, operator: 200 },
    'GET /tenants': { anyone: 401, operator: 200 },
    'POST /tenants': {
      anyone: 401,
      operator: 201,
      json: () => ({ slug: `t${randomUUID()}`, name: 'New', admin: newAccount() }),
    },
  };

async function send(
  client: ApiClient,
  route: string,
  { json, photo, query = '' }: Partial<Expectation>,
  id = '',
) {
  const [method, path] = route.split(' ');
  const form = photo && formWith('photo', [await plainPhoto()]);
  return client.call(method!, path!.replace(':id', id) + query, { json: json?.(), form });
}

function withCookiesOf(source: ApiClient, target: ApiClient) {
  for (const [name, value] of source.cookies) target.cookies.set(name, value);
  return target;
}

beforeAll(async () => {
  portal = await startPortal();
  for (const tenant of [portal.acme, portal.globex]) {
    strangers.set(tenant, (await tenant.signUp()).email);
    await tenant.user.postReport(lostItem(), [await plainPhoto()]);
    await failedJob(tenant);
    await tenant.admin.put('/places', { parent: [], names: [`Depot of ${tenant.slug}`] });
    await tenant.staff.post(`/messages/${await messageToOwner(tenant)}/forward`);
  }
  theirNotification = (await portal.globex.admin.get('/notifications')).body.items[0].id;
});
afterAll(() => portal.stop());

it('has an expectation for every registered route', () => {
  const names = (routes: { method: string; path: string }[]) =>
    routes.map(({ method, path }) => `${method} ${path}`).toSorted();

  expect(Object.keys(TENANT_ROUTES).toSorted()).toEqual(names(tenantHostRoutes(plugins)));
  expect(Object.keys(PLATFORM_ROUTES).toSorted()).toEqual(names(bareDomainRoutes()));
  for (const [route, { record, id }] of Object.entries(TENANT_ROUTES)) {
    expect([route, Boolean(record ?? id)]).toEqual([route, route.includes(':')]);
  }
});

describe.each(Object.entries(TENANT_ROUTES))('%s', (route, expectation) => {
  const { statuses, record } = expectation;
  const idIn = async (tenant: PeopledTenant) => (await record?.(tenant)) ?? expectation.id;

  it('answers each role as the policy says, in the declared shape', async () => {
    const { response } = tenantHostRoutes(plugins).find(
      ({ method, path }) => `${method} ${path}` === route,
    )!.endpoint;
    const answers = [];
    for (const who of ROLES) {
      const id = await idIn(portal.acme);
      answers.push(await send(await browserOf(portal.acme, who), route, expectation, id));
    }

    expect(answers.map(({ status }) => status)).toEqual(statuses);
    // Parsing drops unknown fields, so this also catches one that the schema does not declare.
    const bodies = answers.filter(({ status }) => status < 300).map(({ body }) => body);
    const declared = (body: unknown) =>
      typeof response === 'object' ? response.parse(body) : null;
    expect(bodies).toEqual(bodies.map(declared));
  });

  it('treats another tenant’s admin, and the operator, as a visitor', async () => {
    const id = await idIn(portal.acme);
    const intruder = withCookiesOf(await browserOf(portal.globex, 'admin'), portal.acme.visitor);
    const operator = new ApiClient(portal.port, 'acme.localhost', {
      authorization: `Bearer ${OPERATOR_TOKEN}`,
    });

    expect((await send(intruder, route, expectation, id)).status).toBe(statuses[0]);
    expect((await send(operator, route, expectation, id)).status).toBe(statuses[0]);
  });
});

const routesWhere = (applies: (route: string, expectation: Expectation) => unknown) =>
  Object.entries(TENANT_ROUTES).filter((entry) => applies(...entry));

it.each(routesWhere((_, { record }) => record))(
  '%s does not find another tenant’s record',
  async (route, expectation) => {
    const id = await expectation.record!(portal.globex);
    const answers = [];
    for (const who of ['owner', 'admin'] as const) {
      answers.push(await send(await browserOf(portal.acme, who), route, expectation, id));
    }

    const forUsers = expectation.statuses[2] === 403 ? 403 : 404;
    expect(answers.map(({ status }) => status)).toEqual([forUsers, 404]);
  },
);

it.each(routesWhere((route, { record }) => route.startsWith('GET') && !record))(
  '%s shows nothing of another tenant',
  async (route, expectation) => {
    const theirs = await portal.sql<{ id: string }>(
      portal.globex,
      `select id from users union select id from sessions union select id from reports
      union select id from photos union select id from outbox
      union select id from messages union select id from notifications`,
    );
    const text = (await send(portal.acme.admin, route, expectation)).bytes.toString();

    const marks = ['globex', ...theirs.map(({ id }) => id)];
    expect(marks.filter((mark) => text.includes(mark))).toEqual([]);
  },
);

it.each(routesWhere((route) => !(route in PLATFORM_ROUTES)))(
  '%s does not exist on the bare domain',
  async (route, expectation) => {
    expect((await send(portal.operator, route, expectation, randomUUID())).status).toBe(404);
  },
);

describe.each(Object.entries(PLATFORM_ROUTES))('%s on the bare domain', (route, expectation) => {
  it('is the operator’s as far as the policy says', async () => {
    const bare = (headers = {}) => new ApiClient(portal.port, 'localhost', headers);
    const clients = [
      bare(),
      bare({ authorization: 'Bearer wrong' }),
      withCookiesOf(portal.acme.admin, bare()),
      portal.operator,
    ];
    const answers = await Promise.all(clients.map((client) => send(client, route, expectation)));

    const { anyone, operator } = expectation;
    expect(answers.map(({ status }) => status)).toEqual([anyone, anyone, anyone, operator]);
  });
});

it('does not serve the operator’s routes on a tenant’s host', async () => {
  const operator = new ApiClient(portal.port, 'acme.localhost', {
    authorization: `Bearer ${OPERATOR_TOKEN}`,
  });

  expect((await operator.get('/tenants')).status).toBe(404);
  expect(bodyOf(await portal.operator.get('/tenants')).items.length).toBeGreaterThan(1);
});
