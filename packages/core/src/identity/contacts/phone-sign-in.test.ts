import {
  allTexts,
  bodyOf,
  callsAbout,
  codeAfter,
  enrolInTwoStep,
  lostItem,
  lostPerson,
  newNumber,
  newsFor,
  PASSWORD,
  type PeopledTenant,
  plainPhoto,
  readMail,
  readText,
  reportAs,
  signInByPhone,
  startPortal,
  type TestPortal,
  TestTenant,
  textsTo,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: PeopledTenant;

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on' }, plugins: [] });
  acme = portal.acme;
});
afterAll(() => portal.stop());

const byPhone = (phone?: string, name?: object) =>
  signInByPhone(portal.dataDir, acme.visitor, phone, name);

/** A new browser that has asked for a code, with the call that enters it. */
async function askFor(phone: string, tenant: TestTenant = acme) {
  const browser = tenant.visitor;
  const code = await codeAfter(portal.dataDir, phone, async () =>
    bodyOf(await browser.post('/phone-codes', { phone })),
  );
  const enter = (more = {}) => browser.post('/pending-code/verify', { code, ...more });
  return { browser, code, enter };
}

async function addPhone(client, phone = newNumber(), proof: object = { password: PASSWORD }) {
  const code = await codeAfter(portal.dataDir, phone, async () =>
    bodyOf(await client.post('/me/phone', { phone, ...proof })),
  );
  return { phone, answer: await client.post('/pending-code/verify', { code }) };
}

const leaveUnused = (phone: string, days: number) =>
  portal.sql(
    acme,
    `update users set phone_proved_at = now() - ? * interval '1 day' where phone = ?`,
    [days, phone],
  );

describe('signing in', () => {
  it('makes an account once, however the number is typed', async () => {
    const first = await byPhone('+250722000111', { firstName: 'Keza' });
    expect(bodyOf(await first.get('/me')).user).toMatchObject({
      phone: '+250722000111',
      email: '',
      firstName: 'Keza',
      role: 'user',
      hasPassword: false,
    });

    for (const phone of [
      '0722 000 111',
      '250722000111',
      '\u202A+250 722-000-111\u202C',
      '722000111',
    ]) {
      const browser = acme.visitor;
      const code = await codeAfter(portal.dataDir, first.phone, async () =>
        bodyOf(await browser.post('/phone-codes', { phone, firstName: 'Someone else' })),
      );
      const { user } = bodyOf(await browser.post('/pending-code/verify', { code }));
      expect(user).toMatchObject({ id: first.id, firstName: 'Keza' });
    }
  });

  it('takes a code once, five times at most, and only in the browser and portal that asked', async () => {
    const phone = newNumber();
    const { browser, code, enter } = await askFor(phone);
    const elsewhere = portal.globex.visitor;
    for (const cookie of browser.cookies) elsewhere.cookies.set(...cookie);
    for (const other of [acme.visitor, elsewhere])
      expect((await other.post('/pending-code/verify', { code })).body.code).toBe(
        'no_pending_code',
      );
    expect([(await enter()).status, (await enter()).status]).toEqual([200, 410]);

    const guessed = await askFor(phone);
    const wrong = guessed.code === '00000' ? '11111' : '00000';
    for (let guess = 0; guess < 5; guess++) await guessed.enter({ code: wrong });
    expect((await guessed.enter()).body.code).toBe('code_expired');
  });

  it('texts the same code again, so that a slow first text still works', async () => {
    const phone = newNumber();
    const { browser, code, enter } = await askFor(phone);
    bodyOf(await browser.post('/pending-code/resend'));
    bodyOf(await browser.post('/phone-codes', { phone }));

    for (const nth of [2, 3]) expect((await readText(portal.dataDir, phone, nth)).code).toBe(code);
    expect((await enter()).status).toBe(200);
  });

  it('answers and texts alike for a stranger, a member, staff and a disabled account', async () => {
    const [member, disabled, clerk] = [
      await byPhone(),
      await byPhone(),
      await acme.signUp('staff'),
    ];
    bodyOf(await acme.admin.patch(`/users/${disabled.id}`, { disabled: true }));
    const numbers = [newNumber(), member.phone, disabled.phone, (await addPhone(clerk)).phone];

    const seen = [];
    for (const phone of numbers) {
      const { browser, code, enter } = await askFor(phone);
      const { expiresAt: _, ...pending } = bodyOf(await browser.get('/pending-code'));
      const text = (await allTexts(portal.dataDir)).findLast(({ to }) => to === phone)!.text;
      const { status, body } = await enter({ code: code === '00000' ? '11111' : '00000' });
      seen.push([{ ...pending, phone: '' }, text.slice(5), status, body.code]);
    }
    expect(seen).toEqual(numbers.map(() => seen[0]));
  });

  it.each([
    ['+33612345678', 'phone_abroad'],
    ['+881612345678', 'phone_abroad'],
    ['+250900123456', 'phone_not_mobile'],
    ['0252123456', 'phone_not_mobile'],
    ['07881', 'phone_invalid'],
  ])('refuses %s as %s', async (phone, code) => {
    expect((await acme.visitor.post('/phone-codes', { phone })).body.errors.phone.code).toBe(code);
  });

  it('lets members of a private portal in, and nobody new', async () => {
    const closed = await TestTenant.create(portal, 'closed');
    const member = await signInByPhone(portal.dataDir, closed.visitor);
    bodyOf(await closed.admin.patch('/tenant', { private: true }));

    expect((await (await askFor(member.phone, closed)).enter()).status).toBe(200);
    expect((await (await askFor(newNumber(), closed)).enter()).body.code).toBe('by_invitation');
  });
});

describe('staff', () => {
  it('cannot sign in by text, nor keep a sign-in that a text began', async () => {
    const clerk = await acme.signUp();
    const { phone } = await addPhone(clerk);
    const texted = await byPhone(phone);
    bodyOf(await acme.admin.patch(`/users/${clerk.id}`, { role: 'staff' }));

    expect([(await texted.get('/desk')).status, (await clerk.get('/desk')).status]).toEqual([
      401, 200,
    ]);
    const { browser, enter } = await askFor(phone);
    expect((await enter()).body.code).toBe('not_by_text');
    expect(bodyOf(await browser.get('/me')).user).toBeNull();
  });

  it('do not keep a sign-in that a text began and an app’s code finished', async () => {
    const clerk = await acme.signUp();
    const { phone } = await addPhone(clerk);
    const { recoveryCodes } = await enrolInTwoStep(clerk);
    const { browser, enter } = await askFor(phone);
    expect((await enter()).body.code).toBe('two_step_required');
    bodyOf(await browser.post('/sessions/two-step', { code: recoveryCodes[0] }));
    bodyOf(await acme.admin.patch(`/users/${clerk.id}`, { role: 'staff' }));

    expect((await browser.get('/desk')).status).toBe(401);
  });

  it('need an e-mail address', async () => {
    const { id } = await byPhone();

    expect((await acme.admin.patch(`/users/${id}`, { role: 'staff' })).body.code).toBe(
      'email_needed',
    );
  });
});

describe('an account’s contacts', () => {
  it('gains an address and a password, keeps its choices, and can then drop its number', async () => {
    const keza = await byPhone();
    const email = 'keza@example.org';
    bodyOf(await keza.patch('/me/alerts', { topic: 'claims', app: false }));
    expect((await keza.delete('/me/phone')).body.code).toBe('email_needed');

    bodyOf(await keza.post('/me/email', { email, password: PASSWORD }));
    const { code } = await readMail(portal.dataDir, email);
    bodyOf(await keza.post('/pending-code/verify', { code }));
    const byMail = await acme.visitor.signIn(email, PASSWORD);
    expect(bodyOf(await byMail.get('/me/alerts')).items).toContainEqual(
      expect.objectContaining({ topic: 'claims', app: false }),
    );

    expect(bodyOf(await byMail.delete('/me/phone'))).toMatchObject({ id: keza.id, phone: '' });
    expect(bodyOf(await keza.get('/me')).user).toBeNull();
  });

  it('needs the password for a number, and the same account for its code', async () => {
    const [user, phone] = [await acme.signUp(), newNumber()];
    expect((await user.post('/me/phone', { phone })).status).toBe(422);

    bodyOf(await user.post('/me/phone', { phone, password: PASSWORD }));
    const { code } = await readText(portal.dataDir, phone);
    await user.signIn(acme.user.email, PASSWORD);
    expect((await user.post('/pending-code/verify', { code })).status).toBe(401);
  });

  it('takes a number from another account only if that has another way in', async () => {
    const [first, second, phoneOnly] = [await acme.signUp(), await acme.signUp(), await byPhone()];
    const { phone } = await addPhone(first);

    expect((await addPhone(second, phone)).answer.body.user.phone).toBe(phone);
    expect(bodyOf(await first.get('/me')).user.phone).toBe('');
    expect((await addPhone(first, phoneOnly.phone)).answer.body.code).toBe('phone_taken');
  });

  it('signs the old phone out when the number changes', async () => {
    const lostPhone = await byPhone();
    const here = await byPhone(lostPhone.phone);
    bodyOf((await addPhone(here, newNumber(), {})).answer);

    expect(bodyOf(await lostPhone.get('/me')).user).toBeNull();
    expect(bodyOf(await here.get('/me')).user.id).toBe(lostPhone.id);
  });

  it('takes a number that changes or leaves out of its reports', async () => {
    const user = await acme.signUp();
    await addPhone(user);
    const report = await user.postReport(lostItem());
    const { phone } = await addPhone(user);
    expect((await reportAs(user, report)).contact!.phone).toBe(phone);
    const search = () => acme.staff.listReports(`q=${encodeURIComponent(phone)}`);
    expect(await search()).toMatchObject([{ id: report.id }]);

    await addPhone(await acme.signUp(), phone);
    expect((await reportAs(user, report)).contact!.phone).toBe('');
    expect(await search()).toEqual([]);
  });

  it('is found by its number as an admin types it', async () => {
    const { id, phone } = await byPhone('+250733000222');
    const { items } = bodyOf(await acme.admin.get('/audit?record=0733000222'));
    expect(items).toMatchObject([{ action: 'user.created', account: { id, name: phone } }]);

    expect(
      bodyOf(await acme.admin.get('/users?q=0733 000 222'.replaceAll(' ', '+'))).items,
    ).toMatchObject([{ id }]);
  });
});

describe('a number that was long unused', () => {
  it('opens everything up to 90 days', async () => {
    const mother = await byPhone();
    const son = await mother.postReport(lostPerson(), [await plainPhoto()]);
    await leaveUnused(mother.phone, 89);

    expect((await reportAs(await byPhone(mother.phone), son)).mine).toBe(true);
  });

  it('opens things but nothing about people, until staff have rung', async () => {
    const mother = await byPhone();
    const [son, bag] = [
      await mother.postReport(lostPerson(), [await plainPhoto()]),
      await mother.postReport(lostItem()),
    ];
    const neighbour = await acme.user.postReport(lostPerson(), [await plainPhoto()]);
    const sent = bodyOf(await mother.post(`/reports/${neighbour.id}/tips`, { text: 'I saw her' }));
    const tip = bodyOf(await acme.visitor.post(`/reports/${son.id}/tips`, { text: 'I saw him' }));
    await acme.settle();
    await leaveUnused(mother.phone, 91);

    const { browser: holder, enter } = await askFor(mother.phone);
    expect(bodyOf(await enter()).heldBack).toBe(true);
    expect((await holder.listReports('mine=true')).map(({ id }) => id)).toEqual([bag.id]);
    expect(await reportAs(holder, son)).toMatchObject({ mine: false, contact: null });
    expect(await newsFor(holder)).toEqual([]);
    for (const { id } of [sent, tip])
      expect((await holder.get(`/conversations/${id}`)).status).toBe(404);
    expect(bodyOf(await acme.staff.get('/conversations?kind=tip')).items).toContainEqual(
      expect.objectContaining({ id: tip.id }),
    );

    const texted = await textsTo(portal.dataDir, mother.phone);
    bodyOf(await acme.visitor.post(`/reports/${son.id}/tips`, { text: 'I saw him again' }));
    await acme.settle();
    expect(await textsTo(portal.dataDir, mother.phone)).toEqual(texted);

    // Signing in once more is no way round it.
    expect((await reportAs(await byPhone(mother.phone), son)).mine).toBe(false);
    const calls = await callsAbout(acme.staff, son);
    expect(calls).toMatchObject([{ reason: 'number-returned', phone: mother.phone }]);
    bodyOf(await acme.staff.post(`/calls/${calls[0].id}/give-back`, { note: 'She knew his scar' }));
    expect(bodyOf(await acme.staff.get(`/reports/${son.id}/timeline`)).items).toContainEqual(
      expect.objectContaining({ kind: 'call-reached', text: 'She knew his scar' }),
    );
    expect((await reportAs(holder, son)).mine).toBe(true);
    expect((await holder.get(`/conversations/${tip.id}`)).status).toBe(200);
    expect(await callsAbout(acme.staff, son)).toEqual([]);
  });

  it('does not open an account that has an address, and lets its new holder start anew', async () => {
    const owner = await acme.signUp();
    const { phone } = await addPhone(owner);
    await leaveUnused(phone, 91);

    const { enter } = await askFor(phone);
    expect((await enter()).body.code).toBe('number_long_unused');
    const { user } = bodyOf(await enter({ newAccount: true }));
    expect([user.id === owner.id, user.email, user.phone]).toEqual([false, '', phone]);
    expect(bodyOf(await owner.get('/me')).user).toMatchObject({ id: owner.id, phone: '' });
  });
});
