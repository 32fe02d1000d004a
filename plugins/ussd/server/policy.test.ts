import {
  bodyOf,
  foundDocument,
  foundItem,
  lostItem,
  lostPerson,
  newNumber,
  type PeopledTenant,
  postUssd,
  signInByPhone,
  startPortal,
  type TestPortal,
  textsTo,
  turnOnUssd,
  UssdPhone,
  ussdSecretOf,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const NOT_FOUND = 'No found document with this number';
const NOTHING = 'There is no report or claim';
const LONG_AGO = `phone_proved_at = now() - interval '91 days'`;

let portal: TestPortal;
let acme: PeopledTenant;
let cards = 0;

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on', RATE_LIMITS: 'on' } });
  ({ acme } = portal);
  for (const tenant of [acme, portal.globex]) {
    await turnOnUssd(tenant);
    bodyOf(await tenant.admin.patch('/tenant', { languages: ['en'] }));
  }
});
afterAll(() => portal.stop());

async function fileCard(changes = {}) {
  const number = `PC${20_345_670 + ++cards}`;
  const properties = { ...foundDocument().properties, documentNumber: number };
  return { ...(await acme.staff.postReport(foundDocument({ properties, ...changes }))), number };
}

const lookUp = (number: string, phone = new UssdPhone(acme)) => phone.dial('1', number);
const reportLoss = (phone: UssdPhone) => phone.dial('3', '1', 'Aline', '1', /Today/, /Send/);
const setAccount = ({ number }: UssdPhone, changes: string) =>
  portal.sql(acme, `update users set ${changes} where phone = ?`, [number]);

async function withAccount() {
  const name = { firstName: 'Aline', lastName: 'Uwase' };
  const account = await signInByPhone(portal.dataDir, acme.visitor, newNumber(), name);
  return { account, phone: new UssdPhone(acme, account.phone) };
}

describe('the gateway’s address', () => {
  const step = { sessionId: 'a', phoneNumber: '+250788123456', text: '' };

  it('is not found with a wrong secret, or with another portal’s', async () => {
    const secret = ussdSecretOf(acme);
    for (const wrong of ['x', secret.slice(0, -1), `${secret}x`, ussdSecretOf(portal.globex)])
      expect((await postUssd(acme, step, wrong)).status).toBe(404);
    expect((await postUssd(acme, {}, 'x')).status).toBe(404);
  });

  it('gives a screen even without its fields', async () => {
    const { status, bytes } = await postUssd(acme, {});

    expect([status, bytes.toString()]).toEqual([200, expect.stringMatching(/^END We could not/)]);
  });

  it('takes a secret of 8 characters, which neither the API nor the log gives back', async () => {
    const { globex } = portal;
    const set = (secret: string) =>
      globex.admin.put('/tenant/plugins/ussd', { enabled: true, settings: { secret } });
    expect([(await set('s3cr3t!')).status, (await set('s3cr3t-8')).status]).toEqual([422, 200]);
    expect((await postUssd(globex, step, 's3cr3t-8')).status).toBe(200);

    const said = (await globex.admin.get('/tenant/plugins')).bytes.toString();
    expect(said).toContain('ussd');
    expect(said + portal.logs.join('')).not.toContain('s3cr3t');
    await turnOnUssd(globex);
  });

  it('lets nobody play a handset outside the demo', async () => {
    expect((await acme.admin.post('/plugins/ussd/demo-sessions', step)).status).toBe(404);
  });
});

describe('looking up', () => {
  it('shows the reference and the district, and nothing else of the report', async () => {
    const { number, reference } = await fileCard({ keptAt: 'Safe 2' });

    expect(await lookUp(` ${number.toLowerCase().replace('pc', 'pc ')} `)).toBe(
      `CON A document with this number was found.\n1 Claim ${reference}, Gasabo, Kigali\n0 Back`,
    );
    expect(await lookUp(number.slice(0, -1))).toContain(NOT_FOUND);
    expect(await lookUp(number, new UssdPhone(portal.globex))).toContain(NOT_FOUND);
  });

  it('finds only what is an open, public, found document', async () => {
    const unseen = [
      await fileCard({ audience: 'staff' }),
      await fileCard({ audience: 'members' }),
      await fileCard({ direction: 'lost' }),
    ];
    for (const status of ['hidden', 'resolved', 'expired']) {
      unseen.push(await fileCard());
      bodyOf(await acme.staff.patch(`/reports/${unseen.at(-1).id}`, { status }));
    }
    const finder = new UssdPhone(acme);
    await finder.dial('2', '1', 'Aline', '7700112233', 'Huye', /Send/);
    await fileCard({ comment: 'With it was a ticket, 8800112233' });
    await acme.staff.postReport(foundItem({ properties: { title: 'Phone 9900112233' } }));

    for (const number of [...unseen.map((card) => card.number), '8800112233', '9900112233'])
      expect([number, await lookUp(number)]).toEqual([number, expect.stringContaining(NOT_FOUND)]);
    expect(await lookUp('7700112233', finder)).toContain(NOT_FOUND);
  });

  it('is limited by number, hit or miss, and not by the gateway’s address', async () => {
    const { number } = await fileCard();
    const guesser = new UssdPhone(acme);
    await guesser.dial('1');
    // The steps after a look-up are no further look-ups.
    for (let guess = 10; guess < 40; guess++)
      await guesser.answer(`45671234${guess}`, '1', '0', '0');

    expect(await guesser.answer(number)).toMatch(/^END Too many tries.* 60 min/);
    const sameNumber = new UssdPhone(acme, guesser.number.replace('+250', '0'));
    expect(await lookUp(number, sameNumber)).toMatch(/^END Too many tries/);
    expect(await lookUp(number)).toContain('was found');
  });
});

describe('reporting', () => {
  it('is limited by number', async () => {
    const phone = new UssdPhone(acme);
    for (let count = 0; count < 10; count++)
      expect(await reportLoss(phone)).toContain('Your report');

    expect(await reportLoss(phone)).toMatch(/^END Too many tries/);
    expect(await reportLoss(new UssdPhone(acme))).toContain('Your report');
  });

  it('joins the number’s account and still waits for review, unless the number was long unused', async () => {
    const { account, phone } = await withAccount();
    await reportLoss(phone);
    await setAccount(phone, LONG_AGO);
    await reportLoss(phone);

    expect(await account.listReports('mine=true')).toMatchObject([{ status: 'pending' }]);
    expect((await phone.dial('4')).match(/ lost /g)).toHaveLength(2);
  });

  it('promises no text to a number abroad, or to one that has stopped them', async () => {
    const stopped = new UssdPhone(acme);
    await stopped.dial(/Text messages/, /Stop/);

    for (const phone of [stopped, new UssdPhone(acme, '+254712345678')])
      expect(await reportLoss(phone)).toMatch(/Dial again later for news.$/);
    await stopped.dial(/Text messages/, /Send/);
    expect(await reportLoss(stopped)).toContain('We will text you');
  });
});

describe('the state of my report', () => {
  it('lists a walk-in’s things, and no person, nor anything of another number or portal', async () => {
    const phone = new UssdPhone(acme);
    await acme.staff.postReport(lostPerson({ contact: { phone: phone.number } }));
    await acme.staff.postReport(lostItem({ contact: { phone: newNumber() } }));
    await acme.user.postReport(lostItem({ contact: { phone: phone.number } }));
    await portal.globex.staff.postReport(lostItem({ contact: { phone: phone.number } }));
    expect(await phone.dial('4')).toContain(NOTHING);

    const contact = { phone: newNumber(), otherPhone: phone.number };
    const { reference } = await acme.staff.postReport(lostItem({ contact }));
    expect(await phone.dial('4')).toBe(`END Report ${reference} is published and open.`);
  });

  it('lists nothing that a member of staff filed, even with their own number', async () => {
    const phone = new UssdPhone(acme);
    await portal.sql(acme, 'update users set phone = ?, phone_proved_at = now() where id = ?', [
      phone.number,
      acme.staff.id,
    ]);
    const { number } = await fileCard({ contact: { phone: phone.number } });

    expect(await phone.dial('4')).toContain(NOTHING);
    expect(await phone.dial('1', number, '1', 'A Clerk', 'Issued in Huye')).toContain('No claim');
  });

  it.each([
    ['is disabled', 'disabled_at = now()', 'is disabled'],
    ['has a second step', `two_step_key = 'sealed'`, 'needs a full sign-in'],
    [
      'has an address and a long unused number',
      `email = 'a@example.org', ${LONG_AGO}`,
      'long unused',
    ],
  ])('opens nothing of an account that %s', async (_, changes, refusal) => {
    const { account, phone } = await withAccount();
    const { reference } = await account.postReport(lostItem());
    const card = await fileCard();
    expect(await phone.dial('4')).toContain(reference);
    await setAccount(phone, changes);

    expect(await phone.dial('1', card.number, '1', 'Aline', 'Issued in Huye')).toContain(refusal);
    expect(await phone.dial('4')).toContain(NOTHING);
    expect((await acme.staff.get(`/conversations?reportId=${card.id}`)).body.items).toEqual([]);
  });

  it('keeps the pick-up code from a number that was long unused, and texts it to none that said stop', async () => {
    const card = await fileCard();
    const phone = new UssdPhone(acme);
    await phone.dial(/Text messages/, /Stop/);
    await phone.dial('1', card.number, '1', 'Aline', 'Issued in Huye');
    const [claim] = bodyOf(await acme.staff.get(`/conversations?reportId=${card.id}`)).items;
    bodyOf(await acme.staff.post(`/conversations/${claim.id}/decision`, { approve: true }));
    await acme.settle();

    expect(await textsTo(portal.dataDir, phone.number)).toEqual([]);
    expect(await phone.dial('4')).toMatch(/Pick-up code \d+/);
    await setAccount(phone, LONG_AGO);
    expect(await phone.dial('4')).toContain('is approved. Please ask our staff');
  });

  it('opens an expired report again, but none that staff have closed', async () => {
    const [phone, other] = [new UssdPhone(acme), new UssdPhone(acme)];
    const expired = await fileCard({ contact: { phone: phone.number } });
    const closed = await fileCard({ contact: { phone: other.number } });
    await portal.sql(acme, `update reports set status = 'expired' where id = ?`, [expired.id]);
    bodyOf(await acme.staff.patch(`/reports/${closed.id}`, { status: 'expired' }));

    expect(await phone.dial('4', /Keep it open/)).toContain('is renewed');
    expect((await acme.staff.get(`/reports/${expired.id}`)).body.status).toBe('open');
    expect(await other.dial('4')).toBe(`END Report ${closed.reference} has expired.`);
  });
});

it('has staff hand over a find by USSD, though the finder has an account, to the name that was given', async () => {
  const [{ phone: finder }, { phone: husband }] = [await withAccount(), await withAccount()];
  await finder.dial('2', '1', 'Aline Uwase', '1199570098765432', 'Gasabo', /Send/);
  const [found] = await acme.staff.listReports('status=pending&direction=found');
  bodyOf(await acme.staff.patch(`/reports/${found.id}`, { status: 'open' }));
  await husband.dial('1', '1199570098765432', '1', 'Aline Uwase', 'Issued in Huye');

  const [claim] = bodyOf(await acme.staff.get(`/conversations?reportId=${found.id}`)).items;
  expect(claim).toMatchObject({ withStaff: true, sender: { name: 'Aline Uwase' } });
  bodyOf(await acme.staff.post(`/conversations/${claim.id}/decision`, { approve: true }));
  await acme.settle();
  expect((await textsTo(portal.dataDir, finder.number)).at(-1)).toContain('bring it to our staff');
});

it('holds a number to the web’s limit of claims', async () => {
  const { account, phone } = await withAccount();
  const proof = 'Issued in Huye';
  for (let count = 0; count < 10; count++)
    bodyOf(await account.post(`/reports/${(await fileCard()).id}/claims`, { proof }));

  expect(await phone.dial('1', (await fileCard()).number, '1', 'Aline', proof)).toMatch(
    /^END Too many/,
  );
});

it('serves nobody once the portal is private, even in the middle of a session', async () => {
  const { number } = await fileCard();
  const phone = new UssdPhone(acme);
  await phone.dial('1');
  bodyOf(await acme.admin.patch('/tenant', { private: true }));

  expect(await phone.answer(number)).toMatch(/^END This service is for its members only/);
  expect(await phone.dial()).toMatch(/^END This service is for its members only/);
});
