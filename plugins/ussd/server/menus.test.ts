// What people really type, and what gateways really send.
import {
  bodyOf,
  foundDocument,
  MAIL_ONLY,
  newNumber,
  type PeopledTenant,
  postUssd,
  startPortal,
  type TestPortal,
  turnOnUssd,
  UssdPhone,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: PeopledTenant;

beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
  for (const tenant of [acme, portal.globex]) {
    await turnOnUssd(tenant);
    bodyOf(await tenant.admin.patch('/tenant', { languages: ['en'] }));
  }
});
afterAll(() => portal.stop());

async function reportsOf({ number }: UssdPhone, tenant = acme) {
  return (await tenant.staff.listReports()).filter(({ contact }) => contact?.phone === number);
}

it('asks no language where there is one, and offers and promises no texts without a gateway', async () => {
  const phone = new UssdPhone(acme);

  expect(await phone.dial()).toBe(
    'CON The acme portal\n1 Was my document found?\n2 I found a document\n3 I lost a document\n4 Status of my report',
  );
  await phone.answer('3', '1', 'Aline', /not know/, /Today/, /Send/);
  expect(phone.screen).toMatch(/Staff will review it.\nDial again later for news.$/);
});

it('keeps later answers in their places after wrong, empty and starred ones', async () => {
  const phone = new UssdPhone(acme);
  await phone.dial('', '8', '0', '*', 'yes', ' 2. ', '1*2', '', '01', '', '  ', 'a\0b');
  await phone.answer('Aline*Uwase', '1199*0700 1234*5678', '12', 'x'.repeat(3000), 'GASABO ', '1#');

  expect(await reportsOf(phone)).toMatchObject([
    {
      place: ['Rwanda', 'Kigali', 'Gasabo'],
      properties: { nameOnDocument: 'Aline*Uwase', documentNumber: '1199 0700 1234 5678' },
    },
  ]);
});

it('goes back one screen at a time, and forgets what it went back over', async () => {
  const phone = new UssdPhone(acme);
  await phone.dial('2', /Passport/, 'Wrong Name', '12345678', /East/, /Kayonza/);
  const forth = phone.screens.slice(0, -1);
  await phone.answer(...forth.map(() => '0'));
  expect(phone.screens.slice(-forth.length)).toEqual(forth.toReversed());

  await phone.answer('3', /licence/, 'Eric', /not know/, /Another day/, '5.1.2026', /Send/);
  const [{ direction, occurredOn, place, properties }] = await reportsOf(phone);
  expect([direction, occurredOn, place]).toEqual(['lost', '2026-01-05', []]);
  expect(properties).toEqual({ documentType: 'Driving licence', nameOnDocument: 'Eric' });
});

it('takes answers that were dialled all at once, and a number without its plus', async () => {
  const phone = new UssdPhone(acme);
  const step = { sessionId: 'once', phoneNumber: phone.number.slice(1) };
  const { bytes } = await postUssd(acme, { ...step, text: '2*1*Aline*1*Huye*1' });

  const [report] = await reportsOf(phone);
  expect(report.place).toEqual(['Rwanda', 'South', 'Huye']);
  expect(bytes.toString()).toContain(`END Thank you. Staff will review report ${report.reference}`);
});

describe('a gateway that sends a step again', () => {
  it('gets the same screen, and posts one report', async () => {
    const phone = new UssdPhone(acme);
    const asked = await phone.dial('2', '1', 'Aline');
    expect(await phone.sendStep()).toBe(asked);
    await phone.answer('1', 'Huye');

    const screens = await Promise.all([phone.sendStep('1'), phone.sendStep('1')]);
    screens.push(await phone.sendStep('1'), await phone.sendStep('1', '1'));
    expect(new Set(screens).size).toBe(1);
    expect(await reportsOf(phone)).toHaveLength(1);
  });

  it('sends one claim, and gets no refusal', async () => {
    const found = await acme.staff.postReport(foundDocument());
    const phone = new UssdPhone(acme);
    await phone.dial('1', found.properties.documentNumber, '1', 'Jean Claude');

    const send = () => phone.sendStep('Issued in Huye');
    for (const screen of [...(await Promise.all([send(), send(), send()])), await send()])
      expect(screen).toContain(`Your claim on ${found.reference} was sent`);
    const claims = bodyOf(await acme.staff.get(`/conversations?reportId=${found.id}`)).items;
    expect(claims).toHaveLength(1);
  });
});

describe('a list that shifts under the screen', () => {
  it('gives the place that was shown, or says that it has gone', async () => {
    const parent = ['Rwanda', 'Kigali'];
    const [first, second] = [new UssdPhone(acme), new UssdPhone(acme)];
    expect(await first.dial('2', '1', 'Aline', '1', /Kigali/)).toContain('1 Gasabo');
    bodyOf(await acme.admin.put('/places', { parent, names: ['Airport'] }));
    expect(await first.answer('1')).toContain('Aline, Gasabo');

    expect(await second.dial('2', '1', 'Aline', '1', /Kigali/)).toContain('1 Airport');
    bodyOf(await acme.admin.put('/places', { parent, names: [] }));
    expect(await second.answer('1')).toMatch(/^END Something changed/);
  });

  it('gives the report that was shown', async () => {
    const phone = new UssdPhone(acme);
    const file = () => acme.staff.postReport(foundDocument({ contact: { phone: phone.number } }));
    await file();
    const shown = await file();
    await phone.dial('4');
    await file();

    expect(await phone.answer('1')).toContain(shown.reference);
  });
});

it('says that a document was found by its number with an O for a 0, but not by a near search', async () => {
  const properties = {
    documentType: 'Passport',
    nameOnDocument: 'Keza',
    documentNumber: 'PC401203',
  };
  const { reference } = await acme.staff.postReport(foundDocument({ properties }));
  async function lookUp(number: string) {
    const phone = new UssdPhone(acme);
    await phone.dial('1');
    return phone.answer(number);
  }

  expect(await lookUp('PC4O12O3')).toContain(reference);
  expect(await lookUp('Keza PC401204')).not.toContain(reference);
  expect(await lookUp('Gasana PC401203')).not.toContain(reference);
});

it('follows a portal’s own categories, levels and places', async () => {
  const { globex } = portal;
  const { admin } = globex;
  const levels = { placeLevels: ['Terminal', 'Gate'], publicPlaceDepth: 1 };
  bodyOf(await admin.put('/tenant/place-levels', levels));
  bodyOf(await admin.patch('/categories/document', { enabled: false }));
  const properties = [
    { key: 'documentType', label: 'Pass', type: 'select', options: ['Crew', 'Ramp'] },
    { key: 'holder', label: 'Holder', type: 'text', matching: 'name' },
    { key: 'zones', label: 'Zones', type: 'multiSelect', options: ['A', 'B'], required: true },
    { key: 'colour', label: 'Colour', type: 'text' },
  ].map((property) => ({ visibility: 'public', ...property }));
  const badge = { key: 'badge', name: 'Badge', subject: 'document', properties };
  bodyOf(await admin.post('/categories', badge));

  const phone = new UssdPhone(globex);
  expect(await phone.dial('2', /Ramp/, 'Eric')).toContain('Where? Type: Gate');
  await phone.answer('B12', /Send/);
  const names = Array.from({ length: 20 }, (_, index) => `Pier ${index + 1}`);
  bodyOf(await admin.put('/places', { parent: [], names }));
  await phone.dial('2', /not know/, 'Eric', /Pier 19/, /Send/);
  await phone.dial('3', /Crew/, /not know/, /B/, /Today/, /Send/);

  const reports = await reportsOf(phone, globex);
  expect(reports.map((report) => [report.category, report.place, report.properties])).toEqual([
    ['badge', [], { documentType: 'Crew', zones: ['B'] }],
    ['badge', ['Pier 19'], { holder: 'Eric' }],
    ['badge', ['', 'B12'], { documentType: 'Ramp', holder: 'Eric' }],
  ]);
});

it('keeps two numbers apart that come with one session id, and stores nothing readable', async () => {
  const [one, other] = [newNumber(), newNumber()];
  const step = async (phoneNumber: string, text: string) =>
    (await postUssd(acme, { sessionId: 'same', phoneNumber, text })).bytes.toString();
  await step(one, '3*1');
  await step(one, '3*1*Secret*Name');

  expect(await step(other, '3*1*Secret*Name')).toContain('When did you lose it?');
  const stored = JSON.stringify(await portal.sql(acme, 'select * from plugin_values'));
  expect(stored).toContain('session/');
  expect(stored).not.toMatch(new RegExp(`Secret|${one.slice(1)}`));
});
