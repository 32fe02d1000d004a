import { LANGUAGES, notificationKindSchema } from '@reunion/contracts';
import {
  definePlugin,
  defineRoutes,
  type OutgoingText,
  segmentsOf,
  type Submission,
  toGsm,
  Unreachable,
} from '@reunion/plugin-sdk/server';
import {
  bodyOf,
  callsAbout,
  claim,
  dryRun,
  foundItem,
  foundPerson,
  importFile,
  lostItem,
  lostPerson,
  newNumber,
  oneOfAKind,
  type PeopledTenant,
  signInByPhone,
  startPortal,
  type TestPortal,
  waitFor,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { keepHouse } from '../../data/housekeeping/housekeeping.ts';
import { composeNewsText } from '../../notify/news-text.ts';
import { clock, DAY, HOUR } from '../../platform/clock.ts';

const handed: OutgoingText[] = [];
let answer: () => Submission;

const network = definePlugin({
  id: 'network',
  name: 'Network',
  description: '',
  settings: z.object({}),
  textGateway: {
    async send(_, text) {
      handed.push(text);
      return answer();
    },
  },
  routes: defineRoutes(
    {
      'POST /reports': { summary: '', access: 'visitor', body: z.any(), response: z.boolean() },
      'POST /replies': { summary: '', access: 'visitor', body: z.any() },
    },
    {
      'POST /reports': (ctx, { body }) => ctx.texts.reportDelivery({ id: body.id }, body),
      'POST /replies': (ctx, { body }) => ctx.texts.receive(body.from, body.text),
    },
  ),
});

let portal: TestPortal;
let acme: PeopledTenant;

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on' }, plugins: [network] });
  acme = portal.acme;
  await portal.sql(acme, `update sessions set expires_at = now() + interval '9 years'`);
});
afterAll(() => portal.stop());
beforeEach(() => {
  answer = () => ({ status: 'accepted' });
});

const handedTo = (phone: string) => handed.filter(({ to }) => to === phone);
const newsTo = (phone: string) => handedTo(phone).filter(({ text }) => text.includes('/t#'));
const keyIn = ({ text }: OutgoingText) => /#(\w+)/.exec(text)![1];
const reasonsAbout = async (report) =>
  (await callsAbout(acme.staff, report)).map(({ reason }) => reason);
const report = async ({ id }: OutgoingText, delivered: boolean, tenant = acme) =>
  bodyOf(await tenant.visitor.post('/plugins/network/reports', { id, delivered }));
const later = (ms: number) => vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + ms));

async function walkIn(phone = newNumber()) {
  const lost = await acme.staff.postReport(lostItem({ ...oneOfAKind(), contact: { phone } }));
  const found = await acme.staff.postReport(foundItem(oneOfAKind()));
  const match = bodyOf(await acme.staff.post('/matches', { lostId: lost.id, foundId: found.id }));
  return { phone, lost, found, match };
}

async function claimByPhone() {
  const owner = await signInByPhone(portal.dataDir, acme.visitor);
  const found = await acme.staff.postReport(foundItem(oneOfAKind()));
  const path = await claim(owner, found);
  const decide = async (approve: boolean) =>
    bodyOf(await acme.staff.post(`${path}/decision`, { approve }));
  return { owner, found, path, decide };
}

describe('a text', () => {
  it('needs no call once it is delivered, whatever reports follow', async () => {
    const { phone, lost } = await walkIn();
    await acme.settle();
    const [text] = handedTo(phone);
    expect([await report(text, true, portal.globex), await report(text, true)]).toEqual([
      false,
      true,
    ]);
    await report(text, false);
    later(2 * HOUR);
    await keepHouse(portal.platform);

    expect(await reasonsAbout(lost)).toEqual([]);
    expect(bodyOf(await acme.admin.get(`/texts/${text.id}`))).toMatchObject({
      to: `+250 ••• ${phone.slice(-3)}`,
      state: 'delivered',
      segments: 1,
    });
  });

  it('becomes one call if it is not delivered', async () => {
    const { phone, lost } = await walkIn();
    await acme.settle();
    await Promise.all([report(handedTo(phone)[0], false), report(handedTo(phone)[0], false)]);

    expect(await callsAbout(acme.staff, lost)).toMatchObject([
      { phone, reason: 'match-confirmed' },
    ]);
  });

  it('becomes a call after an hour of silence, which a late delivery takes back', async () => {
    const { phone, lost } = await walkIn();
    await acme.settle();
    await keepHouse(portal.platform);
    expect(await reasonsAbout(lost)).toEqual([]);

    later(HOUR + 1000);
    await keepHouse(portal.platform);
    expect(await reasonsAbout(lost)).toEqual(['match-confirmed']);
    await report(handedTo(phone)[0], true);
    expect(await reasonsAbout(lost)).toEqual([]);
  });

  it('becomes a call to the claimant if the gateway refuses it', async () => {
    const { owner, found, decide } = await claimByPhone();
    answer = () => ({ status: 'refused', reason: `No route to ${owner.phone}` });
    await decide(true);
    await acme.settle();

    expect(await callsAbout(acme.staff, found)).toMatchObject([
      { phone: owner.phone, reason: 'claim-approved' },
    ]);
    expect(bodyOf(await acme.admin.get('/texts')).items[0].detail).toBe('No route to +•••');
  });

  it('is not sent again if nobody knows whether it left', async () => {
    answer = () => {
      throw new Unreachable('timeout');
    };
    const { phone, lost } = await walkIn();
    await acme.settle();
    later(HOUR + 1000);
    await keepHouse(portal.platform);

    expect([handedTo(phone).length, await reasonsAbout(lost)]).toEqual([1, ['match-confirmed']]);
  });

  it('waits out an outage, is paid for once, and is dropped if newer news has come', async () => {
    const { owner, decide } = await claimByPhone();
    const used = async () => bodyOf(await acme.admin.get('/tenant/texts')).usedToday.news;
    const before = await used();
    answer = () => {
      throw new Unreachable('connection', false);
    };
    await decide(true);
    await waitFor('a second attempt', () => newsTo(owner.phone).length > 1);
    await decide(false);

    const accepted = [];
    answer = () => (accepted.push(handed.at(-1)!.text), { status: 'accepted' });
    await acme.settle();
    expect(accepted).toEqual([expect.stringContaining('was not approved')]);
    expect((await used()) - before).toBe(2);
  });

  it('gives up on a gateway that stays down for an hour', async () => {
    answer = () => ({ status: 'unavailable', reason: 'Busy' });
    const { phone, lost } = await walkIn();
    await waitFor('an attempt', () => handedTo(phone).length > 0);
    later(HOUR + 1000);
    await acme.settle();

    expect(await reasonsAbout(lost)).toEqual(['match-confirmed']);
  });

  it('tells the code page that it will not come', async () => {
    answer = () => ({ status: 'refused', reason: '' });
    const browser = acme.visitor;
    bodyOf(await browser.post('/phone-codes', { phone: newNumber() }));
    await acme.settle();

    expect(bodyOf(await browser.get('/pending-code')).textFailed).toBe(true);
  });

  it('leaves no call about a match that has since been taken back', async () => {
    const { phone, lost, found } = await walkIn();
    await acme.settle();
    bodyOf(await acme.staff.patch(`/reports/${found.id}`, { status: 'hidden' }));
    await acme.settle();
    await report(handedTo(phone)[0], false);

    expect(handedTo(phone)[1].text).toContain('was taken back');
    expect(await reasonsAbout(lost)).toEqual([]);
  });
});

describe('news that has not arrived', () => {
  it('is replaced when staff undo the decision', async () => {
    const { phone, lost } = await walkIn();
    await acme.settle();
    await report(handedTo(phone)[0], true);
    for (const status of ['hidden', 'open']) {
      bodyOf(await acme.staff.patch(`/reports/${lost.id}`, { status }));
      await acme.settle();
    }
    for (const text of handedTo(phone)) await report(text, false);

    expect(handedTo(phone)[1].text).toContain('hidden');
    expect(await reasonsAbout(lost)).toEqual(['match-withdrawn']);
  });

  it.each(['rejected', 'hidden'])('leaves no call about a find that is %s', async (end) => {
    const [phone, thing] = [
      newNumber(),
      { properties: { title: `Gourd ${end}`, brand: `Z${end}` } },
    ];
    const lost = await acme.staff.postReport(lostItem({ ...thing, contact: { phone } }));
    const found = await acme.staff.postReport(foundItem(thing));
    await acme.settle();
    await report(handedTo(phone)[0], false);
    expect(await reasonsAbout(lost)).toEqual(['match-suggested']);

    const [match] = bodyOf(await acme.staff.get(`/reports/${lost.id}/matches`)).items;
    if (end === 'hidden') bodyOf(await acme.staff.patch(`/reports/${found.id}`, { status: end }));
    else bodyOf(await acme.staff.post(`/matches/${match.id}/reject`));
    expect(await reasonsAbout(lost)).toEqual([]);
  });

  it('needs no call for a tip that was also mailed', async () => {
    const phone = newNumber();
    const lost = await acme.user.postReport(lostItem({ ...oneOfAKind(), contact: { phone } }));
    bodyOf(await acme.visitor.post(`/reports/${lost.id}/tips`, { text: 'Seen at the market' }));
    await acme.settle();
    await report(handedTo(phone)[0], false);

    expect(await reasonsAbout(lost)).toEqual([]);
  });

  it('goes to staff when a relative erases the account of that phone', async () => {
    const relative = await signInByPhone(portal.dataDir, acme.visitor);
    const { lost } = await walkIn(relative.phone);
    await acme.settle();
    bodyOf(await relative.post('/me/erase', {}));

    expect(await reasonsAbout(lost)).toEqual(['match-confirmed']);
  });
});

describe('news', () => {
  it('brings no pick-up code to a number that was long unused', async () => {
    const { owner, found, decide } = await claimByPhone();
    await portal.sql(acme, `update users set phone_proved_at = '2020-01-01' where id = ?`, [
      owner.id,
    ]);
    await decide(true);
    await acme.settle();

    expect([newsTo(owner.phone), await reasonsAbout(found)]).toEqual([[], ['claim-approved']]);
  });

  it('holds the pick-up code, in the reader’s language, and nothing that anyone typed', async () => {
    const { owner, found, path, decide } = await claimByPhone();
    bodyOf(await owner.patch('/me', { language: 'fr' }));
    await decide(true);
    await acme.settle();

    const { pickUpCode } = bodyOf(await owner.get(path));
    const [news] = newsTo(owner.phone);
    expect(news.text).toBe(
      `The acme portal: Demande ${found.reference} acceptée. Code à montrer au retrait : ${pickUpCode}. Voir ou stop : http://acme.localhost:${portal.port}/t#${keyIn(news)}`,
    );
    const link = await acme.visitor.post('/text-links/open', { key: keyIn(news) });
    expect(link.body).toMatchObject({ path, needsSignIn: true });
  });

  it('never says that a person was found, and so staff call too', async () => {
    const phone = newNumber();
    const lost = await acme.staff.postReport(lostPerson({ contact: { phone } }));
    const pair = { lostId: lost.id, foundId: (await acme.staff.postReport(foundPerson())).id };
    const { told } = await dryRun(acme.staff, { action: 'confirm-match', ...pair });
    bodyOf(await acme.staff.post('/matches', pair));
    await acme.settle();

    expect(told[0].channels).toEqual(['text', 'call']);
    expect(handedTo(phone)[0].text).toContain(
      `Please contact our staff about your report ${lost.reference}.`,
    );
    const calls = await callsAbout(acme.staff, lost);
    expect(calls).toMatchObject([{ reason: 'match-confirmed' }]);

    bodyOf(await acme.staff.post(`/calls/${calls[0].id}/attempts`, { result: 'reached' }));
    await report(handedTo(phone)[0], false);
    expect(await reasonsAbout(lost)).toEqual([]);
  });

  it('tells of five tips a day, which cannot crowd out a decision or take its call', async () => {
    const owner = await signInByPhone(portal.dataDir, acme.visitor);
    const lost = await owner.postReport(lostItem(oneOfAKind()));
    for (let count = 0; count < 12; count++)
      bodyOf(await acme.visitor.post(`/reports/${lost.id}/tips`, { text: 'Seen at the market' }));
    const found = await acme.staff.postReport(foundItem(oneOfAKind()));
    await acme.settle();
    bodyOf(await acme.staff.post('/matches', { lostId: lost.id, foundId: found.id }));
    await acme.settle();

    const texts = newsTo(owner.phone);
    expect(texts.map(({ text }) => /wrote|confirmed/.exec(text)![0])).toEqual([
      ...Array(5).fill('wrote'),
      'confirmed',
    ]);
    for (const text of texts.toReversed()) await report(text, false);
    expect(await reasonsAbout(lost)).toEqual(['match-confirmed']);
  });

  it('tells a walk-in of a tip, and queues a call that ends with the report', async () => {
    const phone = newNumber();
    const lost = await acme.staff.postReport(lostItem({ ...oneOfAKind(), contact: { phone } }));
    bodyOf(await acme.visitor.post(`/reports/${lost.id}/tips`, { text: 'Seen at the market' }));
    await acme.settle();
    await report(handedTo(phone)[0], false);
    expect(await reasonsAbout(lost)).toEqual(['tip-received']);

    bodyOf(await acme.staff.patch(`/reports/${lost.id}`, { status: 'resolved' }));
    expect(await reasonsAbout(lost)).toEqual([]);
  });

  it('does not go to the numbers in another system’s records', async () => {
    const phone = newNumber();
    const { globex } = portal;
    await importFile(globex, `title,phone,date\nDrum,${phone},2026-01-02`, {
      category: 'item',
      direction: 'lost',
    });
    const [lost] = await globex.staff.listReports();
    const tip = () =>
      globex.visitor.post(`/reports/${lost.id}/tips`, { text: 'Seen at the market' });
    await tip();
    await portal.sql(
      globex,
      `insert into source_records (id, report_id, import_id, format, kind, source_id, changed_at, original)
      select gen_random_uuid(), id, import_id, 'pfif', 'report', 'a/1', now(), '{}'
      from reports where id = ?`,
      [lost.id],
    );
    await tip();
    await globex.settle();

    expect(handedTo(phone)).toHaveLength(1);
  });

  it('reminds of expiry, with a link that keeps the report open', async () => {
    const phone = newNumber();
    const lost = await acme.staff.postReport(lostItem({ ...oneOfAKind(), contact: { phone } }));
    await portal.sql(acme, 'update reports set renewed_at = ? where id = ?', [
      clock.ago(175 * DAY),
      lost.id,
    ]);
    await keepHouse(portal.platform);
    await acme.settle();
    const [text] = handedTo(phone);
    await report(text, false);
    expect([text.text, await reasonsAbout(lost)]).toEqual([
      expect.stringContaining('expires in a week'),
      ['report-expiring'],
    ]);

    const { path } = bodyOf(await acme.visitor.post('/text-links/open', { key: keyIn(text) }));
    bodyOf(await acme.visitor.post('/renewals', { token: path.split('#')[1] }));
    expect(await reasonsAbout(lost)).toEqual([]);
  });

  it.each(LANGUAGES)(
    'is one segment of every kind in %s, whatever the portal is called',
    (language) => {
      const contact = { phone: '+250 788 123 456' };
      const settings = { country: 'RW', language, languages: [], contact };
      const name = 'Hôpital “Roi Fayçal” – Objets trouvés 🧳 et personnes recherchées à Kigali';
      const tenant = { slug: 'a', domain: 'lost-and-found.example.org.rw', name, settings };
      const platform = { ...portal.platform, config: { PUBLIC_URL: 'https://example.org' } };
      const about = { id: 'a', language, reference: 'K7M-4QX', conversation: { id: 'b' } };

      for (const kind of notificationKindSchema.options) {
        for (const takesReplies of [true, false]) {
          const text = composeNewsText({ platform, tenant }, { ...about, kind }, takesReplies);
          expect([text, segmentsOf(text)]).toEqual([toGsm(text), 1]);
          expect(text).toMatch(/K7M-4QX.*https:\/\/lost-and-found/);
        }
      }
    },
  );
});

describe('stopping texts', () => {
  it('works by the link, in this portal alone, and news that matters becomes a call', async () => {
    const { phone } = await walkIn();
    await acme.settle();
    const key = keyIn(handedTo(phone)[0]);
    expect((await portal.globex.visitor.post('/text-links/stop', { key })).status).toBe(410);
    expect(bodyOf(await acme.visitor.post('/text-links/stop', { key })).stopped).toBe(true);

    const { lost } = await walkIn(phone);
    await acme.settle();
    expect([handedTo(phone).length, await reasonsAbout(lost)]).toEqual([1, ['match-confirmed']]);

    bodyOf(await acme.visitor.post('/text-links/stop', { key, stopped: false }));
    await walkIn(phone);
    await acme.settle();
    expect(handedTo(phone)).toHaveLength(2);
  });

  it.each(['STOP', ' Stop please', 'Arrêt', 'hagarika.'])(
    'works by the reply “%s”, but not for codes',
    async (text) => {
      const { owner, found, decide } = await claimByPhone();
      bodyOf(
        await acme.visitor.post('/plugins/network/replies', { from: owner.phone.slice(1), text }),
      );
      await decide(true);
      await signInByPhone(portal.dataDir, acme.visitor, owner.phone);

      expect([newsTo(owner.phone), await reasonsAbout(found)]).toEqual([[], ['claim-approved']]);
    },
  );

  it('works for one topic in the profile', async () => {
    const { owner, decide } = await claimByPhone();
    bodyOf(await owner.patch('/me/alerts', { topic: 'matches', text: false }));
    await decide(true);
    await acme.settle();
    bodyOf(await owner.patch('/me/alerts', { topic: 'claims', text: false }));
    await decide(false);
    await acme.settle();

    expect(newsTo(owner.phone)).toHaveLength(1);
  });
});
