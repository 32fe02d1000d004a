import { systemScope, findTenants, transaction } from '@reunion/core';
import { definePlugin, defineRoutes, setting } from '@reunion/plugin-sdk/server';
import {
  bodyOf,
  foundItem,
  lostItem,
  lostPerson,
  startPortal,
  waitFor,
} from '@reunion/testing/portal';
import type { TestPortal, TestTenant } from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as z from 'zod';
import { emit } from '../../../packages/core/src/plugin-host/plugins/plugin-events.ts';
import { plugins } from './plugins.ts';

const settings = z.strictObject({
  token: setting(z.string().min(8), { label: { en: 'Token', fr: 'Jeton' }, secret: true }),
  copies: setting(z.int().max(5).default(1), { label: 'Copies', hint: 'Up to five' }),
  note: z.string().optional(),
  loud: z.boolean().default(false),
});

const printer = definePlugin({
  id: 'printer',
  name: { en: 'Printer', fr: 'Imprimante' },
  description: 'Shows the settings that it is given.',
  settings,
  routes: defineRoutes(
    { 'GET /settings': { summary: 'Its settings', access: 'admin', response: settings } },
    { 'GET /settings': async (ctx) => ctx.settings(settings) },
  ),
  health: () => Promise.reject(new Error('Out of paper')),
});

let portal: TestPortal;
let acme: TestPortal['acme'];
let globex: TestPortal['globex'];
beforeAll(async () => {
  portal = await startPortal({ plugins: [...plugins, printer] });
  ({ acme, globex } = portal);
});
afterAll(() => portal.stop());

const put = ({ admin }: TestTenant, id: string, enabled: boolean, given?: object) =>
  admin.put(`/tenant/plugins/${id}`, { enabled, settings: given });

it('starts a tenant with the plugins that need no settings', async () => {
  const { items } = bodyOf(await acme.admin.get('/tenant/plugins'));

  expect(items.map(({ id, enabled, needsSettings }) => [id, enabled, needsSettings])).toEqual([
    ['face-search', true, false],
    ['document-scan', true, false],
    ['item-search', true, false],
    ['posters', true, false],
    ['pfif', true, false],
    ['places-rwanda', true, false],
    ['webhooks', true, false],
    ['kannel', false, true],
    ['africas-talking', false, true],
    ['ussd', false, true],
    ['thank-you', false, true],
    ['printer', false, true],
  ]);
});

describe('settings', () => {
  const seenByPlugin = async () => (await acme.admin.get('/plugins/printer/settings')).body;

  it('are described as a form, in the admin’s language or else in English', async () => {
    const headers = { 'accept-language': 'fr' };
    const { items } = bodyOf(await acme.admin.call('GET', '/tenant/plugins', { headers }));

    expect(items[0].fields[0].options).toContainEqual({ value: 'visitor', label: 'Tout le monde' });
    expect(items.at(-1)).toMatchObject({
      name: 'Imprimante',
      fields: [
        { key: 'token', type: 'secret', label: 'Jeton', required: true, isSet: false },
        { key: 'copies', type: 'number', label: 'Copies', hint: 'Up to five', required: false },
        { key: 'note', type: 'text', label: 'note' },
        { key: 'loud', type: 'boolean' },
      ],
    });
  });

  it('are refused by name, and the plugin stays off', async () => {
    const { body } = await put(acme, 'printer', true, { copies: 6, colour: 'red' });

    expect(Object.keys(body.errors)).toEqual([
      'settings.token',
      'settings.copies',
      'settings.colour',
    ]);
    expect((await seenByPlugin()).status).toBe(404);
  });

  it('keep a secret sealed, and tell only that it is set', async () => {
    const saved = await put(acme, 'printer', true, { token: 'open sesame', note: 'Desk 1' });
    const everywhere = [
      saved.body,
      (await acme.admin.get('/tenant/plugins')).body,
      (await acme.visitor.get('/site')).body,
      await portal.sql(acme, 'select * from tenant_plugins'),
      await portal.sql(acme, 'select * from audit_entries'),
      portal.logs,
    ];

    expect(JSON.stringify(everywhere)).not.toContain('sesame');
    expect(saved.body.fields[0]).toMatchObject({ key: 'token', isSet: true });
    expect(saved.body.health.status).toBe('degraded');
    expect((await seenByPlugin()).token).toBe('open sesame');
  });

  it('are kept when left out, and cleared by null', async () => {
    await put(acme, 'printer', false);
    await put(acme, 'printer', true, { copies: 2, note: null });

    expect(await seenByPlugin()).toEqual({ token: 'open sesame', copies: 2, loud: false });
    expect((await put(acme, 'printer', true, { token: null })).body.errors).toMatchObject({
      'settings.token': { code: 'required' },
    });
  });

  it('do not open a secret that was copied from another tenant', async () => {
    const where = `where plugin_id = 'printer'`;
    const [row] = await portal.sql(acme, `select secrets::text from tenant_plugins ${where}`);
    await put(globex, 'printer', false, { token: 'their own' });
    await portal.sql(globex, `update tenant_plugins set secrets = ? ${where}`, Object.values(row));

    const { items } = bodyOf(await globex.admin.get('/tenant/plugins'));
    expect(items.at(-1).needsSettings).toBe(true);
  });
});

describe('the example plugin', () => {
  const returns = ({ admin }: TestTenant) => admin.get('/plugins/thank-you/returns');
  const jobsIn = (tenant: TestTenant) =>
    portal.sql(tenant, `select name from outbox where name like 'thank-you/%'`);

  async function resolve({ admin }: TestTenant, report = foundItem(), outcome = 'returned') {
    const { id } = await admin.postReport(report);
    bodyOf(await admin.patch(`/reports/${id}`, { status: 'resolved', outcome }));
    return id;
  }

  it('counts each return once, and shows the tenant’s own line', async () => {
    await put(acme, 'thank-you', true, { line: 'Murakoze!' });
    const id = await resolve(acme);
    await acme.admin.patch(`/reports/${id}`, { comment: 'This runs the job again' });
    await resolve(acme, lostItem());
    await resolve(acme, foundItem(), 'disposed');
    await resolve(acme, foundItem({ audience: 'staff' }));
    await acme.settle();
    expect((await returns(acme)).body).toEqual({ count: 1, line: 'Murakoze!' });

    await acme.admin.patch(`/reports/${id}`, { status: 'open' });
    await acme.settle();
    expect((await returns(acme)).body.count).toBe(0);
  });

  it('has no route, job or slot where it is off, and all three where it is on', async () => {
    await put(globex, 'thank-you', true, { line: 'Thanks!' });
    await portal.stopWorker();
    await resolve(acme);
    await put(acme, 'thank-you', false);
    await Promise.all([resolve(acme), resolve(globex)]);
    // The one from before it was turned off.
    expect(await jobsIn(acme)).toHaveLength(1);
    await portal.startWorker();
    await Promise.all([acme.settle(), globex.settle()]);

    const offered = async ({ visitor }: TestTenant) =>
      (await visitor.get('/site')).body.plugins.some(({ id }) => id === 'thank-you');
    expect([await offered(acme), await offered(globex)]).toEqual([false, true]);
    expect((await returns(acme)).status).toBe(404);
    expect((await returns(globex)).body).toEqual({ count: 1, line: 'Thanks!' });
    await put(acme, 'thank-you', true);
    expect((await returns(acme)).body).toEqual({ count: 0, line: 'Murakoze!' });
  });
});

// The embedded database runs one transaction at a time, so it has no such race.
it.runIf(process.env.TEST_DATABASE_URL)(
  'turns a plugin on only after the changes that found it off, so its backfill sees them',
  async () => {
    const { platform } = portal;
    const { id } = await acme.admin.postReport(lostPerson());
    await put(acme, 'face-search', false);
    const [tenant] = await findTenants(platform, { slug: 'acme' });
    let commit: (() => void) | undefined;
    const change = transaction(systemScope(platform, tenant), async (ctx) => {
      await emit(ctx, {
        event: 'report.updated',
        report: { id, category: { subject: 'person' } },
        fields: [],
      });
      await new Promise<void>((resolve) => (commit = resolve));
    });
    await waitFor('the change', () => Boolean(commit));

    const turningOn = put(acme, 'face-search', true).then(({ status }) => status);
    const waiting = waitFor('the wait', async () => {
      const locks = await platform.db.query(
        `select from pg_locks join pg_database on database = pg_database.oid
        where datname = current_database() and locktype = 'advisory' and not granted`,
      );
      return locks.length > 0 && 'waits';
    });
    const first = await Promise.race([turningOn, waiting]);
    commit!();
    await change;

    expect([first, await turningOn]).toEqual(['waits', 200]);
  },
);
