import { randomUUID } from 'node:crypto';
import {
  type ApiClient,
  bodyOf,
  enrolInTwoStep,
  foundItem,
  invitationSecret,
  linkIn,
  lostItem,
  mailsTo,
  PASSWORD,
  readMail,
  startOpenIdProvider,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { findTenants } from '../../model/find-tenants.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { systemScope } from '../../platform/context.ts';
import { sealClientSecret } from '../sign-on/provider.ts';

const ACCOUNT = { firstName: 'Aline', lastName: 'Uwase', password: PASSWORD };

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal({ env: { RATE_LIMITS: 'on' } });
});
afterAll(() => portal.stop());

const newAddress = () => `${randomUUID()}@example.org`;
const whoIs = async (browser: ApiClient) => (await browser.get('/me')).body.user;
const pending = async () => (await portal.acme.admin.get('/invitations')).body.items;
const read = (secret: string) => portal.acme.visitor.post('/invitation/read', { secret });
const accept = (browser: ApiClient, secret: string) =>
  browser.post('/invitation/accept', { secret, account: ACCOUNT });
const change = (id: string, changes: object) => portal.acme.admin.patch(`/users/${id}`, changes);

async function invite(role: string, { by = portal.acme.admin, email = newAddress() } = {}) {
  const before = (await mailsTo(portal.dataDir, email)).length;
  const { id } = bodyOf(await by.post('/invitations', { email, role }));
  return { id, email, secret: await invitationSecret(portal.dataDir, email, before + 1) };
}

async function join(role: string, tenant: TestTenant = portal.acme) {
  const { secret, email } = await invite(role, { by: tenant.admin });
  const browser = tenant.visitor;
  const { id } = bodyOf(await accept(browser, secret)).user;
  return Object.assign(browser, { id, email });
}

describe('an invitation', () => {
  it('mails a link to the tenant’s own host, which makes the account and signs in', async () => {
    const { acme, dataDir, port } = portal;
    await acme.admin.post('/invitations', {
      email: ' Clerk@Example.org',
      role: 'staff',
      language: 'fr',
    });
    const mail = await readMail(dataDir, 'clerk@example.org');
    const link = linkIn(mail, '/invitation');
    const secret = link.hash.slice(1);
    const browser = acme.visitor;

    expect(mail.subject).toBe('Invitation à rejoindre The acme portal');
    expect(link.href).toBe(`http://acme.localhost:${port}/invitation#${secret}`);
    expect(JSON.stringify(await portal.sql(acme, 'select * from invitations'))).not.toContain(
      secret.split('.')[1],
    );
    expect((await read(secret)).body).toEqual({
      email: 'clerk@example.org',
      role: 'staff',
      invitedBy: 'Test Admin',
      hasAccount: false,
    });
    expect((await browser.post('/invitation/accept', { secret })).status).toBe(422);
    await accept(browser, secret);

    expect(await whoIs(browser)).toMatchObject({ email: 'clerk@example.org', role: 'staff' });
    expect(await pending()).toEqual([]);
  });

  it('works once, even when it is sent three times at once', async () => {
    const { secret } = await invite('user');

    const answers = await Promise.all([1, 2, 3].map(() => accept(portal.acme.visitor, secret)));

    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 410, 410]);
  });

  it('is not opened by its id, or by anything else', async () => {
    const { id, secret } = await invite('user');

    for (const guess of ['', id, `${id}.`, `${secret}x`, "'; --", '\0']) {
      expect((await read(guess)).body.code).toBe('link_invalid');
    }
  });

  it('expires after a week, and is sent again with a link that replaces the last', async () => {
    const { id, email, secret } = await invite('staff');
    vi.spyOn(clock, 'now').mockReturnValue(clock.in(7 * DAY));

    expect((await read(secret)).status).toBe(410);
    expect(await pending()).toContainEqual(expect.objectContaining({ id, expired: true }));
    await portal.acme.admin.post(`/invitations/${id}/resend`);

    expect((await read(await invitationSecret(portal.dataDir, email, 2))).status).toBe(200);
    expect((await read(secret)).status).toBe(410);
  });

  it('ends when it is revoked, or replaced by another', async () => {
    const first = await invite('admin');
    const second = await invite('user', { email: first.email });

    expect((await read(first.secret)).status).toBe(410);
    await portal.acme.admin.delete(`/invitations/${second.id}`);
    expect((await read(second.secret)).status).toBe(410);
  });

  it('goes to one address five times a day at most', async () => {
    const { id } = await invite('user');
    const statuses = [];
    for (let sent = 1; sent <= 5; sent++) {
      statuses.push((await portal.acme.admin.post(`/invitations/${id}/resend`)).status);
    }

    expect(statuses).toEqual([200, 200, 200, 200, 429]);
  });

  it('raises an existing account, but neither signs in nor sets its password', async () => {
    const member = await join('user');
    await enrolInTwoStep(member);
    await portal.acme.settle();
    const { secret } = await invite('staff', { email: member.email });
    const browser = portal.acme.visitor;
    const account = { ...ACCOUNT, password: 'chosen by the link’s holder' };

    const answer = await browser.post('/invitation/accept', { secret, account });

    expect(answer.body).toEqual({ user: null });
    expect([...browser.cookies]).toEqual([]);
    expect((await whoIs(member)).role).toBe('staff');
    const signIn = await browser.post('/sessions', {
      email: member.email,
      password: account.password,
    });
    expect(signIn.body.code).toBe('invalid_credentials');
  });

  it('is refused for an account that has the role already', async () => {
    const { admin, staff } = portal.acme;

    const { body } = await admin.post('/invitations', { email: staff.email, role: 'user' });

    expect(body.errors.email.code).toBe('has_role_already');
  });

  it('outlives neither its sender’s rights nor a change to the invited account', async () => {
    const colleague = await join('admin');
    const beforeDemotion = await invite('admin', { by: colleague });
    await change(colleague.id, { role: 'staff' });
    expect((await read(beforeDemotion.secret)).status).toBe(410);

    const toColleague = await invite('admin', { email: colleague.email });
    await change(colleague.id, { role: 'user' });
    expect((await read(toColleague.secret)).status).toBe(410);

    await change(colleague.id, { role: 'admin' });
    const beforeDisabling = await invite('admin', { by: colleague });
    await change(colleague.id, { disabled: true });
    expect((await read(beforeDisabling.secret)).status).toBe(410);
  });

  it('is the only way to join a private portal', async () => {
    const tenant = await TestTenant.create(portal, 'closed');
    const early = tenant.visitor;
    const email = newAddress();
    await early.post('/sign-ups', { ...ACCOUNT, email });
    const { code } = await readMail(portal.dataDir, email);
    bodyOf(await tenant.admin.patch('/tenant', { private: true }));

    const refusals = [
      await tenant.visitor.post('/sign-ups', { ...ACCOUNT, email: newAddress() }),
      await early.post('/pending-code/verify', { code }),
    ];
    const member = await join('user', tenant);

    expect(refusals.map(({ body }) => body.code)).toEqual(['by_invitation', 'by_invitation']);
    expect(
      (await (await tenant.visitor.signIn(member.email, PASSWORD)).get('/reports')).status,
    ).toBe(200);
  });
});

it('takes nobody on as staff past the quota, and a disabled account frees its place', async () => {
  const tenant = await TestTenant.create(portal, 'small', { quotas: { staff: 2 } });
  const waiting = await invite('staff', { by: tenant.admin });
  const clerk = await join('staff', tenant);
  const setDisabled = (disabled: boolean) => tenant.admin.patch(`/users/${clerk.id}`, { disabled });

  const another = await tenant.admin.post('/invitations', { email: newAddress(), role: 'admin' });
  expect(another.body.code).toBe('staff_quota_reached');
  expect((await accept(tenant.visitor, waiting.secret)).body.code).toBe('staff_quota_reached');
  expect((await tenant.admin.patch(`/users/${clerk.id}`, { role: 'admin' })).status).toBe(200);

  await setDisabled(true);
  expect((await accept(tenant.visitor, waiting.secret)).status).toBe(200);
  expect((await setDisabled(false)).body.code).toBe('staff_quota_reached');
});

describe('a disabled account', () => {
  it('is signed out at once, and gets in by no way until it is enabled', async () => {
    const { acme, dataDir } = portal;
    const clerk = await join('staff');
    const credentials = { email: clerk.email, password: PASSWORD };
    const resetting = acme.visitor;
    await resetting.post('/password-resets', credentials);
    const { code } = await readMail(dataDir, clerk.email, 2);

    expect((await change(clerk.id, { disabled: true })).body.disabled).toBe(true);

    expect(await whoIs(clerk)).toBeNull();
    expect((await acme.visitor.post('/sessions', credentials)).body.code).toBe('account_disabled');
    const guess = await acme.visitor.post('/sessions', { ...credentials, password: 'a guess' });
    expect(guess.body.code).toBe('invalid_credentials');
    expect((await resetting.post('/pending-code/verify', { code })).status).toBe(410);
    const invited = await acme.admin.post('/invitations', { email: clerk.email, role: 'admin' });
    expect(invited.body.errors.email.code).toBe('has_disabled_account');
    const listed = (await acme.admin.get('/users?status=disabled')).body.items;
    expect(listed.map(({ id }: { id: string }) => id)).toContain(clerk.id);
    expect(listed.map(({ id }: { id: string }) => id)).not.toContain(acme.staff.id);

    await change(clerk.id, { disabled: false });
    expect(await whoIs(clerk)).toBeNull();
    expect((await acme.visitor.post('/sessions', credentials)).body.user.role).toBe('staff');
  });

  it('leaves its tips to the desk, and writes no more by the link in a mail', async () => {
    const { acme } = portal;
    const user = await join('user');
    const tip = async (by: ApiClient, { id }: { id: string }) =>
      bodyOf(await by.post(`/reports/${id}/tips`, { text: 'I have it' }));
    const own = await user.postReport(lostItem());
    const sent = await tip(user, await acme.user.postReport(lostItem()));
    const before = await tip(acme.visitor, own);

    await change(user.id, { disabled: true });

    const after = await tip(acme.visitor, own);
    const waiting = (await acme.staff.get('/conversations?waiting=true')).body.items;
    expect(waiting).toMatchObject([{ id: before.id }, { id: after.id }]);
    const reply = { json: { text: 'Again' }, headers: { 'access-key': sent.accessKey } };
    const refusal = await acme.visitor.call('POST', `/conversations/${sent.id}/messages`, reply);
    expect(refusal.body.code).toBe('account_disabled');
  });

  it('has its sign-in recorded as refused, and as nobody else’s doing', async () => {
    const [leaver, next] = [await join('staff'), await join('staff')];
    await change(leaver.id, { disabled: true });

    await next.post('/sessions', { email: leaver.email, password: PASSWORD });

    const { items } = (await portal.acme.admin.get(`/audit?kind=sign-in&record=${leaver.id}`)).body;
    expect(items[0]).toMatchObject({ action: 'sign-in-refused', actor: null });
  });

  it('gets no mail, not even what was waiting to be sent', async () => {
    const { acme, dataDir } = portal;
    const [leaving, staying] = [await join('staff'), await join('staff')];
    const { id } = await acme.staff.postReport(foundItem());
    await portal.stopWorker();
    bodyOf(await acme.visitor.post(`/reports/${id}/tips`, { text: 'See https://example.org' }));
    await change(leaving.id, { disabled: true });
    await acme.visitor.post('/password-resets', { email: leaving.email, password: PASSWORD });
    await portal.startWorker();
    await acme.settle();

    expect(await mailsTo(dataDir, staying.email)).toHaveLength(2);
    expect(await mailsTo(dataDir, leaving.email)).toHaveLength(1);
  });
});

it('keeps an active admin, even when two remove each other at once', async () => {
  const tenant = await TestTenant.create(portal, 'rivals');
  const [first, second] = [tenant.admin, await join('admin', tenant)];
  const firstId = (await whoIs(first)).id;

  const answers = await Promise.all([
    first.patch(`/users/${second.id}`, { disabled: true }),
    second.patch(`/users/${firstId}`, { disabled: true }),
  ]);

  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  const [last, id] = answers[0].status === 200 ? [first, firstId] : [second, second.id];
  const refusals = [
    await last.patch(`/users/${id}`, { disabled: true }),
    await last.patch(`/users/${id}`, { role: 'staff' }),
    await last.delete(`/users/${id}`),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(['last_admin', 'last_admin', 'last_admin']);
});

it('never calls a sign-on provider on a private network that the operator has not allowed', async () => {
  const { globex, platform } = portal;
  const provider = await startOpenIdProvider([]);
  onTestFinished(() => provider.stop());

  const saved = await globex.admin.put('/tenant/sign-on', { ...provider.settings, label: 'Work' });
  // As if it had been saved while its name led somewhere else.
  const [tenant] = await findTenants(platform, { id: globex.id });
  await portal.sql(
    globex,
    `insert into sign_on_providers (id, issuer, client_id, client_secret, domains) values (?, ?, 'portal', ?, '[]')`,
    [
      randomUUID(),
      provider.settings.issuer,
      sealClientSecret(systemScope(platform, tenant), 'secret'),
    ],
  );
  const started = await globex.visitor.post('/sign-ons');

  expect(saved.body.errors.issuer.code).toBe('address_private');
  expect(started.body).toMatchObject({
    code: 'sign_on_failed',
    params: { cause: 'address_private' },
  });
  expect(provider.requests).toEqual([]);
});
