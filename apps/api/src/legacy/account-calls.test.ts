import {
  bodyOf,
  lostItem,
  PASSWORD,
  readMail,
  MAIL_ONLY,
  startPortal,
} from '@reunion/testing/portal';
import type { ApiClient, TestPortal } from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;

const post = (client: ApiClient, path: string, json: object) =>
  client.fetch('POST', path, { json });
const login = (Email: string, Password = PASSWORD, client = portal.acme.visitor) =>
  post(client, '/login', { Email, Password });

beforeAll(async () => {
  portal = await startPortal({ env: { ...MAIL_ONLY, RATE_LIMITS: 'on' } });
});
afterAll(() => portal.stop());

it('signs in with a cookie, and calls staff admins', async () => {
  const { user, staff, visitor: browser } = portal.acme;

  expect((await login(user.email, PASSWORD, browser)).body).toMatchObject({
    name: 'Test Person',
    email: user.email,
    role: 'user',
  });
  expect((await browser.fetch('GET', '/notifications')).status).toBe(200);
  expect((await login(staff.email)).body.role).toBe('admin');
  expect((await login('admin@acme.example')).body.role).toBe('admin');
});

it('answers a wrong password, an unknown address and another tenant’s account alike', async () => {
  const { acme, globex } = portal;
  for (const attempt of [[acme.user.email, 'wrong'], ['no@example.org'], [globex.user.email]]) {
    expect(await login(...attempt)).toMatchObject({
      status: 401,
      body: { message: 'Invalid email or password' },
    });
  }
});

it('counts wrong passwords together with those of /api/v1', async () => {
  const { email } = await portal.acme.signUp();
  const guess = () => portal.acme.visitor.post('/sessions', { email, password: 'wrong' });
  for (let tries = 0; tries < 30 && (await guess()).status === 401; tries++);

  expect(await login(email)).toMatchObject({
    status: 429,
    headers: { 'retry-after': expect.any(String) },
    body: { message: expect.stringContaining('Too many tries') },
  });
});

it('signs up by a mailed code, and lets an admin list and delete the account', async () => {
  const { visitor: browser, admin } = portal.acme;
  const account = { FirstName: 'Aline', LastName: 'Uwase', Email: 'aline@example.org' };
  const signUp = (ConfirmPassword: string) =>
    post(browser, '/signUp', { ...account, Password: PASSWORD, ConfirmPassword });

  expect((await signUp('other')).body.message).toBe('Passwords do not match');
  bodyOf(await signUp(PASSWORD));
  const { code } = await readMail(portal.dataDir, account.Email);
  expect((await login(account.Email)).status).toBe(401);
  const wrong = await post(browser, '/otp-verify', { otp: code === '00000' ? '11111' : '00000' });
  expect(wrong.body.message).toBe('Invalid OTP. Please try again.');
  expect((await post(portal.acme.visitor, '/otp-verify', { otp: code })).status).toBe(410);
  expect((await post(browser, '/otp-verify', { otp: code })).body.name).toBe('Aline Uwase');

  const [newest] = (await admin.fetch('GET', '/users')).body.users;
  expect(newest).toEqual({ _id: expect.any(String), ...account });
  bodyOf(await admin.fetch('DELETE', `/user?id=${newest._id}`));
  expect((await login(account.Email)).status).toBe(401);
});

it('changes a password only once the code is entered', async () => {
  const { email: Email } = await portal.acme.signUp();
  const browser = portal.acme.visitor;
  const Password = 'a new password';
  const asked = await post(browser, '/resetPassword', {
    Email,
    Password,
    ConfirmPassword: Password,
  });

  expect(asked.body.message).toContain('/otp-verify');
  expect((await login(Email, Password)).status).toBe(401);
  const { code } = await readMail(portal.dataDir, Email, 2);
  bodyOf(await post(browser, '/otp-verify', { otp: code }));
  expect((await login(Email, Password)).status).toBe(200);
});

it('puts a reset’s errors beside the form’s three fields', async () => {
  const reset = (options: object) => portal.acme.visitor.fetch('POST', '/resetPassword', options);

  expect(
    (await reset({ json: { Email: '', Password: '', ConfirmPassword: '' } })).body.errors,
  ).toEqual({
    email: 'Email is required',
    newPassword: 'New password is required',
    confirmPassword: 'Confirm password is required',
  });
  expect((await reset({ raw: '{' })).body.errors).toEqual({
    email: expect.stringContaining('could not be read'),
  });
});

it('takes, lists and deletes a contact message', async () => {
  const { visitor, staff } = portal.acme;
  const message = { Name: 'Eric', Email: 'eric@example.org', Tel: '0788123456', Message: 'Hello' };
  const inbox = async () => (await staff.fetch('GET', '/contactUs')).body.message;

  expect((await post(visitor, '/contactUs', { ...message, Name: '' })).body.errors).toEqual({
    Name: 'Name is required',
  });
  bodyOf(await post(visitor, '/contactUs', message));
  const listed = await inbox();
  expect(listed).toEqual([{ _id: expect.any(String), ...message }]);
  bodyOf(await staff.fetch('DELETE', `/contactUs/${listed[0]._id}`));
  expect(await inbox()).toEqual([]);
});

it('gives notifications as a bare array, to those whom they concern', async () => {
  const { user, staff } = portal.globex;
  await user.postReport(lostItem());

  expect((await staff.fetch('GET', '/notifications')).body).toEqual([
    { _id: expect.any(String), message: expect.stringContaining('Umbrella') },
  ]);
  expect((await user.fetch('GET', '/notifications')).body).toEqual([]);
});

it('lists the newest 1,000, and the rest by cursor', async () => {
  const { staff } = portal.globex;
  await portal.sql(
    portal.globex,
    `insert into messages (id, name, email, phone, text, created_at)
    select (lpad(to_hex(n), 8, '0') || '-0000-7000-8000-000000000000')::uuid, n, '', '', '', now()
    from generate_series(1, 1002) n`,
  );
  const { body, headers } = await staff.fetch('GET', '/contactUs');
  const next = `/contactUs?cursor=${body.nextCursor}`;

  expect([body.message.length, body.message[0].Name]).toEqual([1000, '1002']);
  expect(headers.link).toBe(`<${next}>; rel="next"`);
  expect((await staff.fetch('GET', next)).body).toMatchObject({
    message: [{ Name: '2' }, { Name: '1' }],
    nextCursor: null,
  });
  expect((await staff.fetch('GET', '/contactUs?cursor=x')).status).toBe(422);
});
