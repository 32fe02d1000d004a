// Walks every screen in every language, with the longest names that a portal and its people can give.
import { LANGUAGES } from '@reunion/contracts';
import {
  addOffice,
  bodyOf,
  BY_ID,
  foundDocument,
  MAIL_ONLY,
  newNumber,
  receive,
  sendTo,
  startPortal,
  type TestPortal,
  TestTenant,
  turnOnUssd,
  UssdPhone,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { plain } from './screen.ts';
import { TEXTS } from './texts/say.ts';

const long = (start: string, length: number) =>
  `${start} Œuvre [d’€] “Ôçê” 😀 ${'Nyirahabimana '.repeat(20)}`.slice(0, length - 1) + 'x';
const NAME = long('Aline', 200);
const PROOF = 'Issued in Huye';
/** These share a line with something else. */
const PART_OF_A_LINE = new Set(['claimIt', 'open', 'expiresSoon']);

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal({ env: { ...MAIL_ONLY, SMS_OUTBOX: 'on', RATE_LIMITS: 'on' } });
});
afterAll(() => portal.stop());

/** The text, whole, with anything in place of its values. */
function patternOf(text: string) {
  const parts = plain(text.replaceAll(/\{\{\w+\}\}/g, '§')).split('§');
  return parts.map((part) => part.replaceAll(/[.?()]/g, String.raw`\$&`)).join('.+');
}

async function portalWithLongNames(language: string) {
  const tenant = await TestTenant.create(portal, `long-${language}`, { name: long('Desk', 100) });
  const { admin } = tenant;
  await turnOnUssd(tenant);
  const contact = { phone: '+250 788 000 000 or +250 722 000 000' };
  bodyOf(await admin.patch('/tenant', { language, contact }));
  const names = Array.from({ length: 12 }, (_, index) => long(`Zone ${index}`, 100));
  bodyOf(await admin.post('/places', { parent: ['Rwanda', 'Kigali'], names }));

  const required = { visibility: 'public', required: true };
  const properties = [
    { key: 'holder', label: long('Holder', 80), type: 'text', matching: 'name', ...required },
    { key: 'issued', label: long('Issued', 80), type: 'date', ...required },
    { key: 'signed', label: long('Signed', 80), type: 'boolean', ...required },
    { key: 'class', label: long('Class', 80), type: 'select', ...required },
  ].map((one) =>
    one.type === 'select' ? { ...one, options: [long('A', 80), long('B', 80)] } : one,
  );
  for (const category of [
    { key: 'permit', name: long('Permit', 80), properties, fullPlaceRequired: true },
    { key: 'diploma', name: long('Diploma', 80), properties: [], photoRequired: true },
  ]) {
    bodyOf(await admin.post('/categories', { subject: 'document', ...category }));
  }
  return tenant;
}

it.each(LANGUAGES)('shows every text whole in %s', { timeout: 180_000 }, async (language) => {
  const tenant = await portalWithLongNames(language);
  const { admin } = tenant;
  const texts = TEXTS[language];
  const at = (key: string) => new RegExp(`^${patternOf(texts[key])}`);
  const inLanguage = String(LANGUAGES.indexOf(language) + 1);
  const phones: UssdPhone[] = [];
  const newPhone = (number?: string) => phones[phones.push(new UssdPhone(tenant, number)) - 1];
  const dial = (phone: UssdPhone, menu: string, ...answers) =>
    phone.dial(inLanguage, at(menu), ...answers);
  const sql = (text: string, ...params) => portal.sql(tenant, text, params);
  const patch = async (path: string, changes: object) => bodyOf(await admin.patch(path, changes));

  // Reporting, with a wrong answer of each kind.
  const finder = newPhone();
  await dial(finder, 'menuState');
  await dial(finder, 'menuFound', '7', '1', at('otherKind'), long('Kind', 200), '', '42');
  await finder.answer('x'.repeat(5000), NAME, '1199'.repeat(15) + '2345', 'Nowhere', 'Kabeza');
  await finder.answer('0', /Kigali/, /Zone 11/, '7', at('send'));
  await dial(finder, 'menuFound', '1', at('passport'), NAME, at('skip'), 'huye', at('cancel'));

  const owner = newPhone();
  await dial(owner, 'menuLookUp', '123', '2200 3300 4455', at('reportLoss'), '1', at('licence'));
  await owner.answer(NAME, at('otherDay'), '31 2 2026', '5/1/2026', at('send'));
  await dial(owner, 'menuLost', /Diploma/);
  await dial(owner, 'menuLost', /Permit/, NAME, '01012020', '1', '2', /Kigali/, /Zone 3/);
  await owner.answer(long('Sector', 100), 'Cell', 'Village', at('today'), at('send'));

  // Each state of a report.
  const [permit, loss, find] = await admin.listReports('status=pending');
  const state = (phone: UssdPhone, { reference }) =>
    dial(phone, 'menuState', new RegExp(reference));
  await state(owner, loss);
  await patch(`/reports/${loss.id}`, { status: 'open', audience: 'staff' });
  await state(owner, loss);
  await patch(`/reports/${loss.id}`, { audience: 'public' });
  await state(owner, loss);
  await sql(`update reports set renewed_at = now() - interval '360 days' where id = ?`, loss.id);
  await state(owner, loss);
  await owner.answer(at('renew'));
  for (const status of ['expired', 'hidden', 'resolved']) {
    await patch(`/reports/${permit.id}`, {
      status,
      ...(status === 'resolved' && { outcome: 'withdrawn' }),
    });
    await state(owner, permit);
  }
  const copy = await admin.postReport(foundDocument({ contact: { phone: finder.number } }));
  await patch(`/reports/${find.id}`, { status: 'open' });
  bodyOf(await admin.post(`/reports/${copy.id}/merge`, { intoId: find.id }));
  await state(finder, copy);

  // Claims, and each reason to refuse one.
  const number = find.properties.documentNumber;
  async function claim(phone: UssdPhone, proof = PROOF) {
    await dial(phone, 'menuLookUp', number, '1');
    await phone.answer(long('Aline', 100), '12345678', proof);
  }
  async function decide(approve: boolean) {
    const [{ id }] = bodyOf(await admin.get('/conversations?waiting=true')).items;
    bodyOf(await admin.post(`/conversations/${id}/decision`, { approve }));
  }
  const setAccount = (phone: UssdPhone, changes: string) =>
    sql(`update users set ${changes} where phone = ?`, phone.number);

  await claim(finder);
  const rival = newPhone();
  for (let tries = 0; tries < 3; tries++) {
    await claim(rival);
    await decide(false);
  }
  await claim(rival);
  await dial(rival, 'menuState');
  await setAccount(rival, `email = 'r@example.org', phone_proved_at = now() - interval '1 year'`);
  await claim(rival);
  await setAccount(rival, `role = 'staff', phone_proved_at = now()`);
  await claim(rival);
  await setAccount(rival, `role = 'user', disabled_at = now()`);
  await claim(rival);

  const latecomer = newPhone();
  await dial(latecomer, 'menuTexts', at('stopTexts'));
  await claim(latecomer);
  await dial(latecomer, 'menuTexts', at('startTexts'));
  await claim(latecomer, 'It has a torn corner');
  await dial(latecomer, 'menuState');
  await sql(`update conversations set state = 'closed', awaits_staff = false where state = 'open'`);
  await dial(latecomer, 'menuState');

  await claim(owner);
  await decide(true);
  await state(finder, find);
  const [, code] = / (\d+)\./.exec(await state(owner, find));
  await setAccount(owner, `phone_proved_at = now() - interval '1 year'`);
  await state(owner, find);
  bodyOf(await admin.post(`/reports/${find.id}/handover`, { receiverName: 'Aline', code }));
  await state(owner, find);
  await state(finder, find);

  // Offices: where to hand in, where to collect, and what has left with someone else.
  const reportFind = (phone: UssdPhone) =>
    dial(phone, 'menuFound', '1', at('passport'), NAME, at('skip'), 'huye', at('send'));
  const huye = await addOffice(admin, { name: 'Huye', address: 'Gate 2', hours: 'Daily 8-17' });
  expect(await reportFind(newPhone())).toContain('Huye, Gate 2');
  const depot = await addOffice(admin, { name: long('Depot', 80), address: long('Road', 300) });
  await reportFind(newPhone());
  for (const [way, told] of [
    [
      { method: 'courier', carrier: long('Post', 80), trackingNumber: 'R'.repeat(60) },
      'R'.repeat(60),
    ],
    [
      { method: 'proxy', receiverName: NAME, onBehalfOf: 'Keza', authorityCheck: 'Letter' },
      'Aline',
    ],
  ]) {
    const caller = newPhone();
    const lost = await admin.postReport(
      foundDocument({ direction: 'lost', contact: { phone: caller.number } }),
    );
    const kept = await admin.postReport(foundDocument({ officeId: huye.id }));
    bodyOf(await admin.post('/matches', { lostId: lost.id, foundId: kept.id }));
    expect(await dial(caller, 'menuState', at('where'))).toContain('Huye, Gate 2\nDaily 8-17');
    const transfer = await sendTo(admin, depot, [kept]);
    await dial(caller, 'menuState');
    await receive(admin, transfer, []);
    await dial(caller, 'menuState');
    await receive(admin, transfer, [kept]);
    await dial(caller, 'menuState', at('where'));
    bodyOf(await admin.post(`/reports/${kept.id}/handover`, { ...BY_ID, ...way }));
    expect(await dial(caller, 'menuState')).toContain(told);
  }

  // What stops everyone.
  const last = newPhone();
  const reportLoss = () => dial(last, 'menuLost', '1', '1', NAME, at('skip'), at('yesterday'));
  await dial(last, 'menuLookUp');
  for (let guess = 0; guess < 30; guess++) await last.answer(`556677${guess}89`, '0');
  await last.answer('55667788');
  bodyOf(await portal.operator.patch(`/tenants/${tenant.id}`, { quotas: { reports: 1 } }));
  await reportLoss();
  await last.answer(at('send'));
  await reportLoss();
  await patch('/categories/document', { enabled: false });
  await last.answer(at('send'));
  for (const key of ['permit', 'diploma']) await patch(`/categories/${key}`, { enabled: false });
  await dial(last, 'menuLookUp');
  await portal.asOwner('alter table plugin_values rename to out_of_reach');
  await last
    .dial()
    .finally(() => portal.asOwner('alter table out_of_reach rename to plugin_values'));
  await newPhone(newNumber().slice(0, 8)).dial();
  await patch('/tenant', { private: true });
  await last.dial();

  const screens = [...new Set(phones.flatMap((phone) => phone.screens))];
  const unseen = Object.keys(texts).filter((key) => {
    const pattern = patternOf(texts[key]);
    const line = PART_OF_A_LINE.has(key) ? pattern : String.raw`^(CON |END |\d )?${pattern}$`;
    return !screens.some((screen) => new RegExp(line, 'm').test(screen));
  });
  expect(unseen).toEqual([]);
  expect(screens.filter((screen) => screen.length > 160)).toEqual([]);
  // A question that had been cut to fit would have lost its last line.
  const questions = screens.filter((screen) => screen.startsWith('CON '));
  const lastLines = new Set(questions.map((screen) => screen.split('\n').at(-1)));
  expect(lastLines).toEqual(new Set(['3 Ikinyarwanda', `0 ${texts.back}`]));
});
