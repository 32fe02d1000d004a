import { LANGUAGES } from '@reunion/contracts';
import { segmentsOf, toGsm } from '@reunion/plugin-sdk/server';
import {
  addOffice,
  bodyOf,
  BY_ID,
  callsAbout,
  claim,
  foundDocument,
  foundItem,
  logAt,
  lostItem,
  mailsTo,
  newNumber,
  newsFor,
  oneOfAKind,
  receive,
  sendTo,
  signInByPhone,
  startPortal,
  type TestPortal,
  textsTo,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { composeNewsText } from '../../notify/news-text.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
let staff: TestPortal['acme']['staff'];
let huye: Awaited<ReturnType<typeof addOffice>>;
let musanze: typeof huye;

const HUYE = {
  name: 'Huye',
  address: 'Bus park, gate 2',
  hours: 'Mon–Sat 8–17',
  phone: '0788 111 222',
};

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on' } });
  ({ acme } = portal);
  ({ staff } = acme);
  huye = await addOffice(acme.admin, HUYE);
  musanze = await addOffice(acme.admin, { name: 'Musanze', address: 'NM 4 Street' });
});
afterAll(() => portal.stop());

const approve = async (path) => bodyOf(await staff.post(`${path}/decision`, { approve: true }));
const confirm = async (lost, found) =>
  bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));

async function newsTo(phone: string) {
  await acme.settle();
  return (await textsTo(portal.dataDir, phone)).filter((text) => text.includes('/t#'));
}

async function walkIn(contact: object, office = huye) {
  const lost = await staff.postReport(lostItem({ ...oneOfAKind(), contact }));
  const found = await logAt(staff, office, oneOfAKind());
  await confirm(lost, found);
  return { lost, found };
}

it('tells a claimant where to collect, from the approval on, and again with each move', async () => {
  const phone = newNumber();
  const owner = await signInByPhone(portal.dataDir, acme.visitor, phone);
  const lost = await owner.postReport(lostItem(oneOfAKind()));
  const found = await logAt(staff, huye, oneOfAKind());
  const path = await claim(owner, found, lost);
  const page = async () => bodyOf(await owner.get(path));
  expect(JSON.stringify(await page())).not.toContain('Bus park');

  await approve(path);
  const { pickUp, pickUpCode } = await page();
  expect(pickUp).toEqual({ state: 'ready', office: HUYE });
  expect(await newsTo(phone)).toEqual([
    expect.stringContaining('Collect at Huye, Bus park, gate 2, Mon-Sat 8-17. Call 0788 111 222.'),
  ]);

  bodyOf(await staff.patch(`/reports/${found.id}`, { keptAt: 'Another shelf' }));
  const transfer = await sendTo(staff, musanze, [found]);
  await acme.settle();
  expect((await page()).pickUp).toEqual({ state: 'moving' });
  await receive(staff, transfer, []);
  expect((await page()).pickUp).toEqual({ state: 'missing' });
  await receive(staff, transfer, [found]);

  const texts = await newsTo(phone);
  expect(texts.slice(1)).toEqual([
    expect.stringContaining('Do not travel yet'),
    expect.stringContaining('Collect at Musanze, NM 4 Street'),
  ]);
  for (const text of texts) expect(text).toContain(pickUpCode);

  bodyOf(await staff.post(`${path}/decision`, { approve: false }));
  expect((await page()).pickUp).toBeNull();
});

it('stops an owner travelling for what a stocktake did not find, until it turns up', async () => {
  const [phone, office] = [newNumber(), await addOffice(acme.admin)];
  const owner = await signInByPhone(portal.dataDir, acme.visitor, phone);
  const found = await logAt(staff, office, oneOfAKind());
  const path = await claim(owner, found);
  await approve(path);
  const stateAfter = async (route, reportIds) => {
    await acme.settle();
    bodyOf(await staff.post(route, { officeId: office.id, reportIds }));
    return bodyOf(await owner.get(path)).pickUp.state;
  };

  expect([
    await stateAfter('/stocktakes', []),
    await stateAfter('/stocktakes', []),
    await stateAfter('/shelvings', [found.id]),
    await stateAfter('/stocktakes', [found.id]),
  ]).toEqual(['missing', 'missing', 'ready', 'ready']);
  expect((await newsTo(phone)).slice(1)).toEqual([
    expect.stringContaining('We cannot find it just now'),
    expect.stringContaining(`Collect at ${office.name}`),
  ]);
});

it('sends nobody to an office that has closed', async () => {
  const office = await addOffice(acme.admin);
  const found = await logAt(staff, office, oneOfAKind());
  bodyOf(await staff.post(`/reports/${found.id}/handover`, BY_ID));
  bodyOf(await acme.admin.patch(`/offices/${office.id}`, { closed: true }));
  bodyOf(await staff.patch(`/reports/${found.id}`, { status: 'open' }));
  const path = await claim(acme.user, found);
  await approve(path);

  expect(bodyOf(await acme.user.get(path)).pickUp).toBeNull();
});

it('shows the office to the loss of a confirmed match, and to no suggestion or finder', async () => {
  const alike = oneOfAKind();
  const finder = await signInByPhone(portal.dataDir, acme.visitor);
  const lost = await acme.user.postReport(lostItem(alike));
  const found = await finder.postReport(foundItem(alike));
  bodyOf(await staff.patch(`/reports/${found.id}`, { officeId: huye.id }));
  await acme.settle();
  const seenBy = async (reader) =>
    bodyOf(await reader.get('/me/matches')).items.find(({ reportId }) =>
      [lost.id, found.id].includes(reportId),
    ).pickUp;
  expect(await seenBy(acme.user)).toBeNull();

  await confirm(lost, found);
  expect([await seenBy(acme.user), await seenBy(finder)]).toEqual([
    { state: 'ready', office: HUYE },
    null,
  ]);
});

it('shows it on a guest’s page and behind the link of their text', async () => {
  const phone = newNumber();
  const lost = bodyOf(
    await acme.visitor.post('/guest-reports', lostItem({ ...oneOfAKind(), contact: { phone } })),
  );
  const headers = { 'access-key': lost.accessKey };
  const page = async () =>
    bodyOf(await acme.visitor.call('GET', `/guest-reports/${lost.id}`, { headers })).pickUp;
  expect(await page()).toBeNull();

  const match = await confirm(lost, await logAt(staff, huye, oneOfAKind()));
  const [, key] = /#(\w+)/.exec((await newsTo(phone)).at(-1));
  const link = async () => bodyOf(await acme.visitor.post('/text-links/open', { key })).pickUp;
  expect([(await page()).office, (await link()).office]).toEqual([HUYE, HUYE]);

  bodyOf(await staff.post(`/matches/${match.id}/reject`));
  expect([await page(), await link()]).toEqual([null, null]);
});

it('mails the office, and its new address, but not its new hours', async () => {
  const office = await addOffice(acme.admin, { ...HUYE, name: 'Rubavu' });
  const email = 'walk-in@example.org';
  await walkIn({ email }, office);
  for (const changes of [{ address: HUYE.address, hours: 'Daily' }, { address: 'Lake road 9' }]) {
    await acme.settle();
    bodyOf(await acme.admin.patch(`/offices/${office.id}`, changes));
  }
  await acme.settle();

  expect((await mailsTo(portal.dataDir, email)).map(({ text }) => text)).toEqual([
    expect.stringMatching(/Rubavu.*Bus park, gate 2.*Mon–Sat 8–17.*0788 111 222/s),
    expect.stringMatching(/has changed.*Rubavu.*Lake road 9.*Daily/s),
  ]);
});

it('keeps one call with the current truth, which goes with the match', async () => {
  const { lost, found } = await walkIn({ name: 'Has no phone' });
  const scripts = async () => (await callsAbout(staff, lost)).map(({ message }) => message);
  expect(await scripts()).toEqual([expect.stringContaining('Address: Bus park, gate 2')]);

  const transfer = await sendTo(staff, musanze, [found]);
  expect(await scripts()).toEqual([expect.stringContaining('do not travel yet')]);
  await receive(staff, transfer, [found]);
  expect(await scripts()).toEqual([expect.stringContaining('Collect it at: Musanze')]);

  bodyOf(await staff.post(`/reports/${found.id}/handover`, BY_ID));
  expect(await scripts()).toEqual([]);

  bodyOf(await staff.patch(`/reports/${found.id}`, { status: 'open' }));
  await sendTo(staff, huye, [found]);
  expect(await scripts()).toEqual([]);
});

it('tells of a bag’s move once to each who waits for it or for what is in it', async () => {
  const [owner, other] = [
    await signInByPhone(portal.dataDir, acme.visitor),
    await signInByPhone(portal.dataDir, acme.visitor),
  ];
  const bag = await logAt(staff, huye, oneOfAKind());
  const inside = () => staff.postReport(foundDocument({ containerId: bag.id }));
  await approve(await claim(owner, bag));
  await approve(await claim(owner, await inside()));
  await approve(await claim(other, await inside()));

  await sendTo(staff, musanze, [bag]);
  for (const reader of [owner, other])
    expect((await newsFor(reader)).filter((kind) => kind === 'claim-moved')).toHaveLength(1);
});

it.each(LANGUAGES)(
  'keeps the code and the link in two segments in %s, whatever the office',
  (language) => {
    const settings = { country: 'RW', language, languages: [], contact: { phone: '0788123456' } };
    const tenant = {
      slug: 'a',
      domain: 'lost-and-found.example.org.rw',
      name: 'Coaches',
      settings,
    };
    const platform = { ...portal.platform, config: { PUBLIC_URL: 'https://example.org' } };
    const about = { id: 'a', language, reference: 'K7M-4QX', conversation: { id: 'b' } };
    const compose = (kind, office) =>
      composeNewsText({ platform, tenant }, { ...about, kind }, true, { state: 'ready', office });

    for (const kind of ['claim-approved', 'claim-moved']) {
      const longest = {
        ...HUYE,
        name: 'Dépôt 🧳'.padEnd(80, 'x'),
        address: 'Road '.repeat(60),
        hours: '[8]'.repeat(100),
      };
      const text = compose(kind, longest);
      expect([text, segmentsOf(text)]).toEqual([toGsm(text), 2]);
      expect(text).toMatch(/K7M-4QX.*\d{6}.*Dépot.*https:\/\/lost-and-found/);
      expect(text).not.toContain('Road');
      expect(compose(kind, { ...HUYE, address: 'شارع 4471' })).not.toMatch(/\b4471\b/);
    }
  },
);
