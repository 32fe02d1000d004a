import { randomUUID } from 'node:crypto';
import {
  type ApiClient,
  lostItem,
  mailsTo,
  PASSWORD,
  readMail,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { clock, DAY, MINUTE } from '../../platform/clock.ts';

const NEW_PASSWORD = 'a new and longer one';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());

const passTime = (ms: number) => vi.spyOn(clock, 'now').mockReturnValue(clock.in(ms));

const details = (email: string) => ({
  firstName: 'Aline',
  lastName: 'Uwase',
  email,
  password: PASSWORD,
});
const verify = (browser: ApiClient, code: string) => browser.post('/pending-code/verify', { code });
const whoIs = async (browser: ApiClient) => (await browser.get('/me')).body.user?.email;
const otherThan = (code: string) => (code === '00000' ? '00001' : '00000');
const signInStatus = async (email: string, password: string) =>
  (await portal.acme.visitor.post('/sessions', { email, password })).status;

async function beginSignUp(email = `${randomUUID()}@example.org`) {
  const browser = portal.acme.visitor;
  const answer = await browser.post('/sign-ups', details(email));
  return { browser, email, answer, ...(await readMail(portal.dataDir, email)) };
}

describe('signing up', () => {
  it('makes the account only once the mailed code is entered, and signs in', async () => {
    const { browser, email, code } = await beginSignUp();
    expect(await signInStatus(email, PASSWORD)).toBe(401);

    expect((await verify(browser, code)).body).toMatchObject({ user: { email, role: 'user' } });

    expect(await whoIs(browser)).toBe(email);
    expect(await signInStatus(email, PASSWORD)).toBe(201);
  });

  it('gives the specification’s messages by field', async () => {
    const messages = async (body: object) =>
      Object.values((await portal.acme.visitor.post('/sign-ups', body)).body.errors).map(
        (error) => Object(error).message,
      );

    expect(await messages({ confirmPassword: '' })).toEqual([
      'First name is required',
      'Last name is required',
      'Email is required',
      'Password is required',
      'Confirm password is required',
    ]);
    expect(
      await messages({ ...details('a@b'), password: 'short', confirmPassword: 'other' }),
    ).toEqual([
      'Email is invalid',
      'Password must be at least 8 characters long',
      'Passwords do not match',
    ]);
    expect(await messages(details('a@b.example,c'))).toEqual(['Email is invalid']);
  });

  it('ignores a role that the request asks for', async () => {
    const browser = portal.acme.visitor;
    await browser.post('/sign-ups', { ...details('climber@example.org'), role: 'admin' });
    const { code } = await readMail(portal.dataDir, 'climber@example.org');

    expect((await verify(browser, code)).body.user.role).toBe('user');
  });

  it('trims addresses and ignores their case', async () => {
    const browser = portal.acme.visitor;
    await browser.post('/sign-ups', details('  Mixed.Case@Example.ORG '));
    await verify(browser, (await readMail(portal.dataDir, 'mixed.case@example.org')).code);

    expect(await signInStatus(' MIXED.case@example.org', PASSWORD)).toBe(201);
  });

  it('answers alike for a known address, and tells only its owner', async () => {
    const { email } = await portal.acme.signUp();
    const fresh = await beginSignUp();

    const again = await portal.acme.visitor.post('/sign-ups', details(email));

    expect(again.status).toBe(fresh.answer.status);
    expect(again.body).toEqual({ ...fresh.answer.body, email, expiresAt: expect.any(String) });
    expect(await readMail(portal.dataDir, email, 2)).toMatchObject({
      code: '',
      subject: expect.stringContaining('already have an account'),
    });
  });

  it('mails links to the tenant’s own host, and its name as text', async () => {
    const tenant = await TestTenant.create(portal, 'marked-up', { name: 'A <b>& B' });
    const headers = { 'x-forwarded-host': 'elsewhere.example' };
    await tenant.visitor.call('POST', '/sign-ups', { json: details('link@example.org'), headers });

    const { text, html, from } = await readMail(portal.dataDir, 'link@example.org');

    expect(text).toContain(`http://marked-up.localhost:${portal.port}/`);
    expect(html).not.toContain('<b>');
    expect(from?.name).toBe('A <b>& B');
  });

  it('stores argon2id hashes, and no password, token or code', async () => {
    const { browser } = await beginSignUp();
    const rows = await portal.sql(
      portal.acme,
      `select u::text from users u union all select s::text from sessions s
      union all select p::text from pending_codes p`,
    );

    const stored = JSON.stringify(rows);
    const secrets = [PASSWORD, ...browser.cookies.values(), ...portal.acme.user.cookies.values()];
    expect(stored).toContain('$argon2id$');
    expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  });
});

describe('a code', () => {
  it('works only in the browser that asked, and only at its tenant', async () => {
    const { browser, code } = await beginSignUp();
    const elsewhere = portal.globex.visitor;
    for (const [name, value] of browser.cookies) elsewhere.cookies.set(name, value);

    expect((await verify(portal.acme.visitor, code)).body.code).toBe('no_pending_code');
    expect((await verify(elsewhere, code)).body.code).toBe('no_pending_code');
    expect((await verify(browser, code)).status).toBe(200);
  });

  it('works once, even when it is sent three times at once', async () => {
    const { browser, code } = await beginSignUp();

    const answers = await Promise.all([1, 2, 3].map(() => verify(browser, code)));

    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 410, 410]);
  });

  it('allows five tries, even in parallel, and a new code starts afresh', async () => {
    const { browser, email, code } = await beginSignUp();

    const answers = await Promise.all(
      Array.from({ length: 8 }, () => verify(browser, otherThan(code))),
    );

    const wrong = answers.filter(({ body }) => body.detail === 'Invalid OTP. Please try again.');
    expect(wrong).toHaveLength(5);
    expect((await verify(browser, code)).body.code).toBe('code_expired');
    await browser.post('/pending-code/resend');
    expect((await verify(browser, (await readMail(portal.dataDir, email, 2)).code)).status).toBe(
      200,
    );
  });

  it('lasts ten minutes', async () => {
    const [early, late] = [await beginSignUp(), await beginSignUp()];

    passTime(9 * MINUTE);
    expect((await verify(early.browser, early.code)).status).toBe(200);
    passTime(1.1 * MINUTE);
    expect((await verify(late.browser, late.code)).body.code).toBe('code_expired');
  });
});

describe('resetting a password', () => {
  it('changes it only when the code is entered, and ends the other sign-ins', async () => {
    const account = await portal.acme.signUp();
    const browser = portal.acme.visitor;
    await browser.post('/password-resets', { email: account.email, password: NEW_PASSWORD });
    const { code } = await readMail(portal.dataDir, account.email, 2);
    expect(await signInStatus(account.email, NEW_PASSWORD)).toBe(401);
    expect(await whoIs(account)).toBe(account.email);

    await verify(browser, code);

    expect(await whoIs(account)).toBeUndefined();
    expect(await whoIs(browser)).toBe(account.email);
    expect(await signInStatus(account.email, PASSWORD)).toBe(401);
    expect(await signInStatus(account.email, NEW_PASSWORD)).toBe(201);
  });

  it('does not let the owner’s code set the password that a stranger asked for', async () => {
    const { email } = await portal.acme.signUp();
    const [stranger, owner] = [portal.acme.visitor, portal.acme.visitor];
    await stranger.post('/password-resets', { email, password: 'the stranger’s choice' });
    const strangers = await readMail(portal.dataDir, email, 2);
    await owner.post('/password-resets', { email, password: NEW_PASSWORD });

    await verify(owner, (await readMail(portal.dataDir, email, 3)).code);

    expect((await verify(stranger, strangers.code)).status).toBe(410);
    expect(await signInStatus(email, NEW_PASSWORD)).toBe(201);
  });

  it('answers alike for an unknown address, and mails nothing', async () => {
    const email = 'nobody@example.org';

    const answer = await portal.acme.visitor.post('/password-resets', {
      email,
      password: PASSWORD,
    });

    await portal.acme.settle();
    expect(answer.status).toBe(202);
    expect(await mailsTo(portal.dataDir, email)).toEqual([]);
  });
});

describe('a sign-in', () => {
  it('sets a host-only cookie that scripts cannot read', async () => {
    const { email } = portal.acme.user;
    const { headers } = await portal.acme.visitor.post('/sessions', { email, password: PASSWORD });

    expect(headers['set-cookie']).toEqual([expect.stringMatching(/samesite=lax; httponly$/)]);
    expect(headers['set-cookie']![0]).not.toMatch(/domain/i);
  });

  it('is refused alike for a wrong password and an unknown address', async () => {
    for (const email of [portal.acme.user.email, 'nobody@example.org']) {
      const { body } = await portal.acme.visitor.post('/sessions', { email, password: 'wrong' });

      expect(body).toMatchObject({ status: 401, detail: 'Invalid email or password' });
    }
  });

  it('ends on the server at logout', async () => {
    const account = await portal.acme.signUp();
    const copy = portal.acme.visitor;
    for (const [name, value] of account.cookies) copy.cookies.set(name, value);
    expect(await whoIs(copy)).toBe(account.email);

    await account.delete('/sessions/current');

    expect(await whoIs(copy)).toBeUndefined();
  });

  it('can be ended by an admin, and follows a change of role at once', async () => {
    const { admin } = portal.acme;
    const clerk = await portal.acme.signUp('staff');
    expect((await clerk.get('/jobs/summary')).status).toBe(200);

    await admin.patch(`/users/${clerk.id}`, { role: 'user' });
    expect((await clerk.get('/jobs/summary')).status).toBe(403);
    await admin.delete(`/users/${clerk.id}/sessions`);
    expect(await whoIs(clerk)).toBeUndefined();
  });

  it('at one tenant neither ends nor grants one at another', async () => {
    const here = await portal.acme.signUp();
    const there = portal.globex.visitor;
    const credentials = { email: here.email, password: PASSWORD };
    expect((await there.post('/sessions', credentials)).status).toBe(401);

    await there.post('/sign-ups', details(here.email));
    await verify(there, (await readMail(portal.dataDir, here.email, 2)).code);
    expect(await whoIs(there)).toBe(here.email);
    await there.delete('/sessions/current');

    expect(await whoIs(here)).toBe(here.email);
  });

  it('lasts thirty days', async () => {
    const account = await portal.acme.signUp();

    passTime(30 * DAY + MINUTE);

    expect(await whoIs(account)).toBeUndefined();
  });
});

it('keeps the last admin', async () => {
  const { admin } = portal.globex;
  const { id } = (await admin.get('/me')).body.user;

  expect((await admin.patch(`/users/${id}`, { role: 'user' })).body.code).toBe('last_admin');
});

describe('my profile', () => {
  it('takes a new name and language, and nothing else', async () => {
    const account = await portal.acme.signUp();

    const { body } = await account.patch('/me', { lastName: ' Keza ', language: 'rw' });

    expect(body).toMatchObject({ firstName: 'Test', lastName: 'Keza', language: 'rw' });
    expect((await account.patch('/me', { role: 'admin' })).status).toBe(422);
  });

  it('changes the password only with the current one, and ends the other sign-ins', async () => {
    const account = await portal.acme.signUp();
    const otherPhone = await portal.acme.visitor.signIn(account.email, PASSWORD);
    const change = (currentPassword: string) =>
      account.put('/me/password', { currentPassword, password: NEW_PASSWORD });

    expect((await change('a guess')).body.errors.currentPassword.code).toBe('password_wrong');
    expect((await change(PASSWORD)).status).toBe(204);

    expect([await whoIs(account), await whoIs(otherPhone)]).toEqual([account.email, undefined]);
    expect(await signInStatus(account.email, NEW_PASSWORD)).toBe(201);
  });
});

describe('an admin', () => {
  it('searches, filters and sorts the accounts', async () => {
    const emails = async (query: string) =>
      (await portal.globex.admin.get(`/users?${query}`)).body.items.map(
        ({ email }: { email: string }) => email.split('@')[0],
      );

    expect(await emails('q=GLOBEX&sort=email&order=desc')).toEqual(['user1', 'staff2', 'admin']);
    expect(await emails('role=staff')).toEqual(['staff2']);
  });

  it('deletes an account and keeps its reports, but never the last admin', async () => {
    const { admin, visitor } = portal.acme;
    const account = await portal.acme.signUp();
    const { id } = await account.postReport(lostItem());

    await admin.delete(`/users/${account.id}`);

    expect(await whoIs(account)).toBeUndefined();
    expect(await signInStatus(account.email, PASSWORD)).toBe(401);
    expect((await visitor.get(`/reports/${id}`)).status).toBe(200);
    expect((await admin.delete(`/users/${(await admin.get('/me')).body.user.id}`)).body.code).toBe(
      'last_admin',
    );
  });
});
