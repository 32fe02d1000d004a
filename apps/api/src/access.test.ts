// Walks every registered route with each role, and with another tenant's cookie and ids.
// A route without an entry in the `access` folder fails the first test.
import { bareDomainRoutes, tenantHostRoutes } from '@reunion/core';
import {
  ApiClient,
  bodyOf,
  formWith,
  OPERATOR_TOKEN,
  PASSWORD,
  plainPhoto,
  startPortal,
} from '@reunion/testing/portal';
import type { Account, PeopledTenant, TestPortal } from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BARE_DOMAIN_ROUTES } from './access/bare-domain.ts';
import { type Expectation, type Ids, ROLES, type Who } from './access/expectation.ts';
import { FEATURES } from './access/features.ts';
import { plugins } from './plugins.ts';

const TENANT_ROUTES = FEATURES.flatMap(({ routes }) => Object.entries(routes));
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

let portal: TestPortal;
let stranger: Account;

function withCookiesOf(source: ApiClient, target: ApiClient) {
  for (const [name, value] of source.cookies) target.cookies.set(name, value);
  return target;
}

async function browserOf(tenant: PeopledTenant, who: Who, { endsSignIn }: Partial<Expectation>) {
  if (who === 'visitor') return tenant.visitor;
  const account = { stranger, owner: tenant.user, staff: tenant.staff, admin: tenant.admin }[who];
  const email = 'email' in account ? account.email : `admin@${tenant.slug}.example`;
  return endsSignIn
    ? tenant.visitor.signIn(email, PASSWORD)
    : withCookiesOf(account, tenant.visitor);
}

async function recordIn(tenant: PeopledTenant, { record, id = '' }: Expectation): Promise<Ids> {
  const made = (await record?.(tenant, portal)) ?? id;
  return typeof made === 'string' ? { id: made } : made;
}

async function send(
  client: ApiClient,
  route: string,
  { json, headers: own, photo, form, query = '' }: Partial<Expectation>,
  ids: Ids = {},
  headers: Record<string, string> = {},
) {
  const [method, pattern] = route.split(' ');
  const call = { portal, tenant: portal.acme, id: ids.id, ids };
  const path = pattern.replaceAll(/:(\w+)/g, (_, name: string) => {
    if (!ids[name]) throw new Error(`The record of ${route} gives no "${name}"`);
    return ids[name];
  });
  return client.call(method, path + (typeof query === 'string' ? query : await query(call)), {
    headers: { ...own?.(call), ...headers },
    json: await json?.(call),
    form: photo ? formWith('photo', [await plainPhoto()]) : await form?.(),
  });
}

/** Every id in any column of any tenant table. */
async function idsStoredBy(tenant: PeopledTenant) {
  const tables = await portal.platform.db.query<{ name: string }>(
    `select relname as name from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attname = 'tenant_id'`,
  );
  const rows = await portal.sql(
    tenant,
    tables.map(({ name }) => `select t::text from ${name} t`).join(' union all '),
  );
  return [...new Set(JSON.stringify(rows).match(UUID))];
}

beforeAll(async () => {
  portal = await startPortal({
    env: {
      WORKER_LANES: 'mail,interactive',
      SMS_OUTBOX: 'on',
      ALLOWED_NETWORKS: '127.0.0.1/32',
    },
  });
  stranger = await portal.acme.signUp();
  for (const tenant of [portal.acme, portal.globex]) {
    for (const { seed } of FEATURES) await seed?.(tenant, portal);
  }
});
afterAll(() => portal.stop());

it('has an expectation for every registered route', () => {
  const names = (routes: { method: string; path: string }[]) =>
    routes.map(({ method, path }) => `${method} ${path}`).toSorted();

  expect(TENANT_ROUTES.map(([route]) => route).toSorted()).toEqual(
    names(tenantHostRoutes(plugins)),
  );
  expect(Object.keys(BARE_DOMAIN_ROUTES).toSorted()).toEqual(names(bareDomainRoutes()));
  for (const [route, { record, id, json, query }] of TENANT_ROUTES) {
    const namesRecord = route.includes(':') || Boolean(record && (json ?? query));
    expect([route, Boolean(record ?? id)]).toEqual([route, namesRecord]);
  }
});

describe.each(TENANT_ROUTES)('%s', (route, expectation) => {
  const { statuses } = expectation;
  let unchanged: Ids | undefined;

  /** Calls with a record of acme's, which is made anew once a call may have changed it. */
  async function sendOwn(client: ApiClient) {
    unchanged ??= await recordIn(portal.acme, expectation);
    const answer = await send(client, route, expectation, unchanged);
    if (answer.status < 400 && !route.startsWith('GET')) unchanged = undefined;
    return answer;
  }

  it('treats another tenant’s admin, and the operator, as a visitor', async () => {
    const theirAdmin = await browserOf(portal.globex, 'admin', expectation);
    const operator = new ApiClient(portal.port, 'acme.localhost', {
      authorization: `Bearer ${OPERATOR_TOKEN}`,
    });

    expect((await sendOwn(withCookiesOf(theirAdmin, portal.acme.visitor))).status).toBe(
      statuses[0],
    );
    expect((await sendOwn(operator)).status).toBe(statuses[0]);
  });

  it('does not exist on the bare domain, unless that has its own', async () => {
    const { status } = await sendOwn(portal.operator);

    expect(status).toBe(BARE_DOMAIN_ROUTES[route]?.operator ?? 404);
  });

  it('answers each role as the policy says, in the declared shape', async () => {
    const { response } = tenantHostRoutes(plugins).find(
      ({ method, path }) => `${method} ${path}` === route,
    )!.endpoint;
    const answers = [];
    for (const who of ROLES) {
      answers.push(await sendOwn(await browserOf(portal.acme, who, expectation)));
    }

    expect(answers.map(({ status }) => status)).toEqual(statuses);
    // Parsing drops unknown fields, so this also catches one that the schema does not declare.
    const bodies = answers.filter(({ status }) => status < 300).map(({ body }) => body);
    const declared = (body: unknown) =>
      typeof response === 'object' && 'parse' in response ? response.parse(body) : null;
    expect(bodies).toEqual(bodies.map(declared));
  });
});

it.each(TENANT_ROUTES.filter(([, { record }]) => record))(
  '%s does not find another tenant’s record',
  async (route, expectation) => {
    const ids = await recordIn(portal.globex, expectation);
    const answers = [];
    for (const who of ['owner', 'admin'] as const) {
      const browser = await browserOf(portal.acme, who, expectation);
      answers.push(await send(browser, route, expectation, ids));
    }

    const { statuses, foreignStatuses = [statuses[2] === 403 ? 403 : 404, 404] } = expectation;
    expect(answers.map(({ status }) => status)).toEqual(foreignStatuses);
  },
);

describe('with Prefer: wait', () => {
  const headers = { prefer: 'wait=25' };
  const waiting = tenantHostRoutes(plugins)
    .filter(({ endpoint }) => endpoint.waits)
    .map(
      ({ method, path, endpoint }) => [`${method} ${path}`, endpoint.result ?? endpoint] as const,
    );

  it.each(waiting)(
    '%s admits the same roles and tenant, and gives the result',
    async (route, { response }) => {
      const expectation = Object.fromEntries(TENANT_ROUTES)[route];
      const own = await recordIn(portal.acme, expectation);
      const answers = [];
      for (const who of ROLES) {
        const browser = await browserOf(portal.acme, who, expectation);
        answers.push(await send(browser, route, expectation, own, headers));
      }
      const theirAdmin = withCookiesOf(portal.globex.admin, portal.acme.visitor);
      const foreign = await recordIn(portal.globex, expectation);

      const statuses = expectation.statuses.map((status) => (status === 202 ? 200 : status));
      expect(answers.map(({ status }) => status)).toEqual(statuses);
      for (const { body } of answers.filter(({ status }) => status === 200)) {
        expect(body).toEqual(
          typeof response === 'object' && 'parse' in response && response.parse(body),
        );
      }
      expect((await send(theirAdmin, route, expectation, own, headers)).status).toBe(statuses[0]);
      expect((await send(portal.acme.user, route, expectation, foreign, headers)).status).toBe(
        expectation.record && statuses[2] !== 403 ? 404 : statuses[2],
      );
    },
  );
});

describe('with records in both tenants', () => {
  let marks: string[];
  beforeAll(async () => {
    marks = ['globex', ...(await idsStoredBy(portal.globex))];
  });

  it.each(TENANT_ROUTES.filter(([route, { record }]) => route.startsWith('GET') && !record))(
    '%s shows nothing of another tenant',
    async (route, expectation) => {
      const ids = await recordIn(portal.acme, expectation);
      const text = (await send(portal.acme.admin, route, expectation, ids)).bytes.toString();

      expect(marks).toContain(portal.globex.user.id);
      expect(marks.filter((mark) => text.includes(mark))).toEqual([]);
    },
  );
});

it('does not serve the operator’s routes on a tenant’s host', async () => {
  const operator = new ApiClient(portal.port, 'acme.localhost', {
    authorization: `Bearer ${OPERATOR_TOKEN}`,
  });

  expect((await operator.get('/tenants')).status).toBe(404);
  expect(bodyOf(await portal.operator.get('/tenants')).items.length).toBeGreaterThan(1);
});

// Otherwise a role would have walked on as a visitor. A route that signs out needs `endsSignIn`.
it('has kept the sign-ins that the walk shares', async () => {
  const { acme, globex } = portal;
  const accounts = [stranger, acme.user, acme.staff, acme.admin, globex.admin];
  const answers = await Promise.all(accounts.map((account) => account.get('/me')));

  expect(answers.map(({ body }) => body.user?.role)).toEqual([
    'user',
    'user',
    'staff',
    'admin',
    'admin',
  ]);
});
