import {
  bareDomainRoutes,
  createOperatorLink,
  linkForFirstOperator,
  listOperators,
  removeOperator,
  resetOperatorTwoStep,
} from '@reunion/core';
import {
  ApiClient,
  appCode,
  bodyOf,
  linkIn,
  OPERATOR_TOKEN,
  PASSWORD,
  readMail,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { clock, HOUR } from '../../../packages/core/src/platform/clock.ts';
import { BARE_DOMAIN_ROUTES, newTenant } from './access/bare-domain.ts';

const OPERATOR = { email: 'operator@platform.example', password: PASSWORD };

let portal: TestPortal;
let networks = 0;
beforeAll(async () => {
  portal = await startPortal({ env: { RATE_LIMITS: 'on', TRUSTED_PROXIES: '1' } });
});
afterAll(() => portal.stop());

/** A new browser on a network of its own, as far as rate limits go. */
const browser = (headers = {}, host = 'localhost') =>
  new ApiClient(portal.port, host, { 'x-forwarded-for': `2001:db8:${++networks}::1`, ...headers });
const secretOf = (link: string | URL | null) => new URL(link!).hash.slice(1);
const operatorLink = async () => secretOf(await createOperatorLink(portal.platform));
const later = (hours: number) =>
  vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + hours * HOUR));

async function signedIn(account = OPERATOR) {
  const client = browser();
  bodyOf(await client.post('/operator/session', account));
  return client;
}

async function portalLink(request = newTenant()) {
  bodyOf(await browser().post('/portal-requests', request));
  return secretOf(linkIn(await readMail(portal.dataDir, request.admin.email), '/start/confirm'));
}

describe('operators', () => {
  it('makes one first operator, however many processes printed a link', async () => {
    const { platform } = portal;
    const links = [await linkForFirstOperator(platform), await linkForFirstOperator(platform)];
    const secrets = links.map(secretOf);
    const stored = JSON.stringify(await platform.db.query('select * from operator_links'));

    const answers = await Promise.all(
      [...secrets, ...secrets].map((secret) =>
        browser().post('/operators', { ...OPERATOR, secret }),
      ),
    );

    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      201, 410, 410, 410,
    ]);
    expect(secrets.filter((secret) => (stored + portal.logs.join()).includes(secret))).toEqual([]);
    expect(await listOperators(platform)).toEqual([OPERATOR.email]);
    expect(await linkForFirstOperator(platform)).toBeNull();
  });

  it('adds a second, sets their forgotten password, and removes them', async () => {
    const account = { email: 'second@platform.example', password: PASSWORD };
    const [before, after] = [browser(), browser()];
    await before.post('/operators', { ...account, secret: await operatorLink() });
    expect((await before.get('/tenants')).status).toBe(200);

    const renewed = { email: ' SECOND@platform.example', password: 'another password' };
    const secret = await operatorLink();
    expect((await after.post('/operators', { ...renewed, password: 'x', secret })).status).toBe(
      422,
    );
    await after.post('/operators', { ...renewed, secret });

    expect((await after.get('/operator/session')).body.operator.email).toBe(account.email);
    expect((await before.get('/tenants')).status).toBe(401);
    expect((await before.post('/operator/session', account)).status).toBe(401);
    expect(await removeOperator(portal.platform, account.email)).toBe(true);
    expect((await after.get('/tenants')).status).toBe(401);
  });

  it('ends a sign-in on the server, and a sign-in and a link in time', async () => {
    const [leaving, staying, secret] = [await signedIn(), await signedIn(), await operatorLink()];
    const copy = browser({ cookie: [...leaving.cookies][0].join('=') });
    expect((await copy.get('/tenants')).status).toBe(200);

    await leaving.delete('/operator/session');

    expect((await copy.get('/tenants')).status).toBe(401);
    later(13);
    expect((await staying.get('/tenants')).status).toBe(401);
    later(25);
    expect((await browser().post('/operators', { ...OPERATOR, secret })).status).toBe(410);
  });

  it('limits guesses, without locking the operator out elsewhere', async () => {
    const guesser = browser();
    const guesses = await Promise.all(
      Array.from({ length: 11 }, () =>
        guesser.post('/operator/session', { ...OPERATOR, password: 'wrong' }),
      ),
    );

    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    expect((await guesser.post('/operator/session', OPERATOR)).status).toBe(429);
    expect((await browser().post('/operator/session', OPERATOR)).status).toBe(201);
  });

  it('lets the operator in at an address where others have guessed at other accounts', async () => {
    const carrier = browser();
    const guess = { email: 'nobody@example.org', password: 'wrong' };
    await Promise.all(Array.from({ length: 11 }, () => carrier.post('/operator/session', guess)));

    expect((await carrier.post('/operator/session', OPERATOR)).status).toBe(201);
  });

  it('asks for a second step once it is set up, until the command line resets it', async () => {
    const account = { email: 'careful@platform.example', password: PASSWORD };
    const own = browser();
    await own.post('/operators', { ...account, secret: await operatorLink() });
    const elsewhere = await signedIn(account);
    expect((await own.post('/operator/two-step/key', { password: 'wrong' })).status).toBe(401);
    const { key } = bodyOf(await own.post('/operator/two-step/key', { password: PASSWORD }));
    const used = appCode(key);
    const { recoveryCodes } = bodyOf(await own.put('/operator/two-step', { code: used }));
    expect((await elsewhere.get('/tenants')).status).toBe(401);
    expect(JSON.stringify(await portal.platform.db.query('table operators'))).not.toContain(key);

    async function secondStep(...codes: string[]) {
      const client = browser();
      expect((await client.post('/operator/session', account)).body.code).toBe('two_step_required');
      client.cookies.set('reunion_session', client.cookies.get('reunion_two-step')!);
      const statuses = [(await client.get('/tenants')).status];
      for (const code of codes)
        statuses.push((await client.post('/operator/session/two-step', { code })).status);
      return [...statuses, (await client.get('/tenants')).status];
    }
    expect(await secondStep(used, appCode(key, Date.now() + 30_000))).toEqual([401, 422, 201, 200]);
    expect(await secondStep(recoveryCodes[0])).toEqual([401, 201, 200]);
    expect(await secondStep(...Array(5).fill(recoveryCodes[0]), recoveryCodes[1])).toEqual([
      401, 422, 422, 422, 422, 422, 429, 401,
    ]);
    expect((await own.get('/operator/two-step')).body).toEqual({ on: true, recoveryCodesLeft: 9 });
    const byLink = await browser().post('/operators', { ...account, secret: await operatorLink() });
    expect(byLink.body.code).toBe('two_step_required');

    await resetOperatorTwoStep(portal.platform, account.email);

    expect((await (await signedIn(account)).get('/platform/log?limit=1')).body.items).toMatchObject(
      [{ action: 'operator.two-step-disabled', subject: account.email }],
    );
  });

  it('is nobody on a tenant’s host, and takes no write from a tenant’s page', async () => {
    const operator = await signedIn();
    const visiting = browser({ cookie: [...operator.cookies][0].join('=') }, 'acme.localhost');
    const headers = { origin: `http://acme.localhost:${portal.port}` };

    expect((await visiting.get('/me')).body.user).toBeNull();
    expect((await operator.get('/reports')).status).toBe(404);
    expect((await operator.call('POST', '/tenants', { json: newTenant(), headers })).status).toBe(
      403,
    );
  });
});

describe('self sign-up', () => {
  const allow = async (selfSignUp: boolean) =>
    bodyOf(await portal.operator.patch('/platform/settings', { selfSignUp }));
  const confirm = (secret: string, slug: string) =>
    browser({ 'accept-language': 'fr' }).post('/portal-requests/confirm', {
      secret,
      slug,
      password: PASSWORD,
    });

  it('is closed until the operator opens it, and the log says who did', async () => {
    const operator = await signedIn();
    expect((await browser().post('/portal-requests', newTenant())).status).toBe(403);
    expect((await browser().get('/portal-requests/subdomains?slug=acme')).status).toBe(403);

    await operator.patch('/platform/settings', { selfSignUp: true });

    expect((await browser().get('/site')).body.selfSignUp).toBe(true);
    expect((await operator.get('/platform/log?limit=1')).body.items).toMatchObject([
      { action: 'sign-up.opened', actor: OPERATOR.email },
    ]);
  });

  it.each([
    ['airport', 'free'],
    ['acme', 'taken'],
    ['login', 'reserved'],
    ['xn--a', 'reserved'],
    ['a.b', 'invalid'],
    ['%00', 'invalid'],
  ])('says that %s is %s', async (slug, standing) => {
    expect((await browser().get(`/portal-requests/subdomains?slug=${slug}`)).body).toEqual({
      standing,
    });
  });

  it('makes one portal from the mailed link, with the operator’s quotas and not the asker’s', async () => {
    const request = { ...newTenant(), name: 'Visit evil.example', quotas: {} };
    await portal.operator.patch('/platform/settings', { quotas: { reports: 5 } });
    const secret = await portalLink(request);
    const admin = browser({}, `${request.slug}.localhost`);
    expect((await admin.get('/site')).status).toBe(404);
    expect((await readMail(portal.dataDir, request.admin.email)).text).not.toContain('evil');

    const answers = await Promise.all([1, 2].map(() => confirm(secret, request.slug)));

    expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
    expect((await confirm(secret, 'second-helping')).status).toBe(410);
    await admin.signIn(request.admin.email, PASSWORD);
    expect((await admin.get('/me')).body.user).toMatchObject({ role: 'admin', language: 'fr' });
    const { items } = bodyOf(await portal.operator.get(`/tenants?q=${request.slug}`));
    expect(items).toMatchObject([{ name: request.name, quotas: { reports: 5 } }]);
  });

  it('keeps a link whose subdomain was taken meanwhile, but not past a day or a closing', async () => {
    const secret = await portalLink();
    expect((await confirm(secret, 'acme')).body.errors.slug.code).toBe('slug_taken');

    await allow(false);
    expect((await confirm(secret, 'other')).body.code).toBe('portal_sign_up_closed');
    await allow(true);
    const time = later(25);
    expect((await confirm(secret, 'other')).body.code).toBe('link_invalid');
    time.mockRestore();

    expect((await confirm(secret, 'other')).status).toBe(201);
  });

  it('mails one address three times a day, not counting a mail that failed', async () => {
    const request = newTenant();
    vi.spyOn(portal.platform, 'sendMail').mockRejectedValueOnce(new Error('No mail server'));
    const statuses = [];

    for (let tries = 0; tries < 5; tries++) {
      statuses.push((await browser().post('/portal-requests', request)).status);
    }

    expect(statuses).toEqual([503, 204, 204, 204, 429]);
  });
});

describe('every route', () => {
  let tenant: Record<string, string>;
  beforeAll(async () => {
    await portal.stopWorker();
    tenant = bodyOf(
      await portal.operator.patch(`/tenants/${portal.globex.id}`, { suspended: true }),
    );
  });

  it.each(bareDomainRoutes())(
    '$method $path answers each caller as the policy says, in the declared shape',
    async ({ method, path, endpoint: { response } }) => {
      const {
        anyone,
        operator,
        token = operator,
        query = '',
        json,
      } = BARE_DOMAIN_ROUTES[`${method} ${path}`];
      const url = (path + query).replaceAll(/:(\w+)/g, (_, name: string) => tenant[name]);
      const callers = [
        browser(),
        browser({ authorization: 'Bearer wrong' }),
        browser({ cookie: [...portal.acme.admin.cookies][0].join('=') }),
        browser({ authorization: `Bearer ${OPERATOR_TOKEN}` }),
        await signedIn(),
      ];
      const answers = [];

      for (const caller of callers) {
        const body = await json?.({ operator: OPERATOR, operatorLink, portalLink });
        answers.push(await caller.call(method, url, { json: body }));
      }

      expect(answers.map(({ status }) => status)).toEqual([
        anyone,
        anyone,
        anyone,
        token,
        operator,
      ]);
      const bodies = answers.filter(({ status }) => status < 300).map(({ body }) => body);
      const declared = (body: unknown) =>
        typeof response === 'object' ? response.parse(body) : null;
      expect(bodies).toEqual(bodies.map(declared));
    },
  );
});
