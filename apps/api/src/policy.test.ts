import { randomUUID } from 'node:crypto';
import { tenantHostRoutes } from '@reunion/core';
import {
  bodyOf,
  foundItem,
  foundPerson,
  linkIn,
  lostItem,
  mailsTo,
  type PeopledTenant,
  plainPhoto,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LEGACY_CALLS } from './legacy/serve-legacy-calls.ts';
import { plugins } from './plugins.ts';

/** All that a private portal serves to a visitor. Think twice before adding to it. */
const OPEN_ROUTES = [
  // The brand.
  'GET /site',
  'GET /brand/marks/:id',
  'GET /brand/manifest',
  'GET /brand/icons/:name',
  // Signing in.
  'GET /me',
  'POST /sessions',
  'DELETE /sessions/current',
  'POST /sign-ups',
  'POST /password-resets',
  'POST /phone-codes',
  'GET /pending-code',
  'POST /pending-code/resend',
  'POST /pending-code/verify',
  'POST /sessions/two-step',
  'POST /sign-ons',
  'POST /sign-ons/finish',
  'POST /invitation/read',
  'POST /invitation/accept',
  // Links in mails and texts to people who have no account.
  'POST /text-links/open',
  'POST /text-links/stop',
  'POST /alerts/unsubscribe',
  'POST /contacts/confirm',
  'POST /renewals',
  'GET /conversations/:id',
  'POST /conversations/:id/messages',
  'POST /conversations/:id/close',
  // What gateways call, each with a secret.
  'GET /plugins/kannel/deliveries/:token',
  'GET /plugins/kannel/replies/:key',
  'POST /plugins/africas-talking/deliveries/:key',
  'POST /plugins/africas-talking/replies/:key',
  'POST /plugins/africas-talking/opt-outs/:key',
  'POST /plugins/ussd/sessions/:secret',
];

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());

describe('a private portal', () => {
  let tenant: PeopledTenant;
  let report;

  beforeAll(async () => {
    tenant = portal.acme;
    report = await tenant.user.postReport(foundItem(), [await plainPhoto()]);
    const content = { about: 'Our secret mission', team: [{ name: 'Secret Agent' }] };
    bodyOf(await tenant.admin.patch('/tenant', { private: true, ...content }));
  });

  it('refuses a visitor every route, of core or of a plugin, but those listed', async () => {
    const routes = tenantHostRoutes(plugins);
    const open = routes.filter(({ endpoint }) => endpoint.beforeSignIn);
    const served = [];
    for (const { method, path } of routes.filter((route) => !open.includes(route))) {
      const { body } = await tenant.visitor.call(method, path.replaceAll(/:\w+/g, report.id));
      if (body?.code !== 'not_signed_in') served.push(`${method} ${path}`);
    }

    expect(served).toEqual([]);
    expect(open.map(({ method, path }) => `${method} ${path}`).toSorted()).toEqual(
      OPEN_ROUTES.toSorted(),
    );
  });

  it('refuses a visitor the legacy calls, except those that sign in', async () => {
    const served = [];
    for (const call of Object.keys(LEGACY_CALLS)) {
      const [method, path] = call.split(' ');
      const json = method === 'POST' ? {} : undefined;
      const { status } = await tenant.visitor.fetch(method, path, { json });
      if (status !== 401) served.push(path);
    }

    expect(served).toEqual(['/login', '/signUp', '/resetPassword', '/otp-verify']);
  });

  it('serves a photo to members only', async () => {
    const statusFor = async (client) => (await client.fetch('GET', report.photos[0].url)).status;

    expect([await statusFor(tenant.visitor), await statusFor(tenant.staff)]).toEqual([401, 200]);
  });

  it('sends a visitor from a page to the sign-in, which leads back', async () => {
    const path = `/reports/${report.id}?from=chat`;
    const { status, headers } = await tenant.visitor.fetch('GET', path);

    expect([status, headers.location]).toEqual([302, `/signin?next=${encodeURIComponent(path)}`]);
  });

  it.each(['/t', '/renew'])('opens %s, which a walk-in’s text or mail links to', async (path) => {
    expect((await tenant.visitor.fetch('GET', path)).status).toBe(200);
  });

  it('shows a visitor its name, but not its content', async () => {
    const page = await tenant.visitor.fetch('GET', '/signin');
    const site = await tenant.visitor.get('/site');

    for (const { bytes } of [page, site]) {
      expect(bytes.toString()).toContain('The acme portal');
      expect(bytes.toString()).not.toMatch(/secret (mission|agent)/i);
    }
    expect((await tenant.user.get('/site')).body.about).toBe('Our secret mission');
  });

  it('has no link previews, even for a member, and lets nothing be indexed', async () => {
    const pages = [
      await tenant.user.fetch('GET', `/reports/${report.id}`),
      await tenant.visitor.fetch('GET', '/signin'),
    ];

    for (const { status, headers, bytes } of pages) {
      expect([status, headers['x-robots-tag']]).toEqual([200, 'noindex']);
      expect(bytes.toString()).not.toMatch(/og:|Umbrella/);
    }
  });

  it('lets a walk-in answer a tip and stop mails by their links, and shows them no report', async () => {
    const email = 'walk-in@example.org';
    const lost = await tenant.staff.postReport(lostItem({ contact: { email } }));
    bodyOf(await tenant.user.post(`/reports/${lost.id}/tips`, { text: 'It is at gate 4' }));
    await tenant.settle();
    const mails = await mailsTo(portal.dataDir, email);
    const mail = mails.find(({ text }) => text?.includes('gate 4'))!;
    const { pathname, hash } = linkIn(mail, '/conversations/');
    const headers = { 'access-key': hash.slice(1) };
    const { visitor } = tenant;

    const answer = await visitor.call('POST', `${pathname}/messages`, {
      headers,
      json: { text: 'Thank you' },
    });
    const token = linkIn(mail, '/alerts/off').hash.slice(1);

    expect(answer.body).toMatchObject({ report: null, messages: [{}, { text: 'Thank you' }] });
    expect((await visitor.fetch('GET', pathname)).status).toBe(200);
    expect((await visitor.get(pathname)).status).toBe(404);
    expect((await visitor.post(`/alerts/unsubscribe?token=${token}`)).status).toBe(200);
    expect(mails.filter(({ text }) => text?.includes('/reports/'))).toEqual([]);
  });

  it('lets a contact confirm their address', async () => {
    const email = `${randomUUID()}@example.org`;
    const { reference } = await tenant.user.postReport(lostItem({ contact: { email } }));
    await tenant.settle();
    const [mail] = await mailsTo(portal.dataDir, email);
    const token = linkIn(mail, '/contact/confirm').hash.slice(1);

    expect((await tenant.visitor.post('/contacts/confirm', { token })).body).toEqual({ reference });
  });

  it('leaves other portals open', async () => {
    expect((await portal.globex.visitor.get('/reports')).status).toBe(200);
  });
});

describe('review before publishing', () => {
  let tenant: PeopledTenant;
  const review = async (reviewedSubjects: string[]) =>
    bodyOf(await tenant.admin.patch('/tenant', { reviewedSubjects }));
  const isPublic = async ({ id }) => (await tenant.visitor.get(`/reports/${id}`)).status === 200;

  beforeAll(() => {
    tenant = portal.globex;
  });

  it('holds the public’s reports of the chosen subjects, and always of found people', async () => {
    const statuses = async () => [
      (await tenant.user.postReport(lostItem())).status,
      (await tenant.user.postReport(foundPerson(), [await plainPhoto()])).status,
      (await tenant.staff.postReport(lostItem())).status,
    ];

    await review(['document']);
    expect(await statuses()).toEqual(['open', 'pending', 'open']);
    await review(['item']);
    expect(await statuses()).toEqual(['pending', 'pending', 'open']);
  });

  it('sends an edit back to review, which its reporter cannot get round', async () => {
    await review(['item']);
    const report = await tenant.user.postReport(foundItem());
    const path = `/reports/${report.id}`;
    await tenant.staff.patch(path, { status: 'open' });
    await tenant.staff.patch(path, { comment: 'By staff' });
    expect(await isPublic(report)).toBe(true);

    await tenant.user.patch(path, { comment: 'Call me' });
    expect(await isPublic(report)).toBe(false);
    expect((await tenant.user.patch(path, { status: 'open' })).status).toBe(403);
    await tenant.user.patch(path, { status: 'hidden' });
    expect((await tenant.user.patch(path, { status: 'open' })).body.status).toBe('pending');
  });

  it('matches a waiting report for staff', async () => {
    await review(['item']);
    const properties = { title: 'Violin case', colour: 'green', brand: 'Gewa' };
    const lost = await tenant.staff.postReport(lostItem({ properties }));
    const found = await tenant.user.postReport(foundItem({ properties }));
    await tenant.settle();

    const { items } = bodyOf(await tenant.staff.get(`/reports/${lost.id}/matches`));
    expect(items[0].report).toMatchObject({ id: found.id, status: 'pending' });
  });

  it('publishes nothing by being turned off', async () => {
    await review(['item']);
    const report = await tenant.user.postReport(foundItem());
    await review([]);

    expect(await isPublic(report)).toBe(false);
  });
});
