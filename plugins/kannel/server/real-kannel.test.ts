// Through Debian's Kannel, set up with the very lines that the plugin gives its admin.
import {
  bodyOf,
  callsAbout,
  HAS_KANNEL,
  newNumber,
  newsForFinder,
  sendTestText,
  signInByPhone,
  startPortal,
  TestKannel,
  type TestPortal,
  TestTenant,
  textOnceIt,
  textsTo,
  waitFor,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

describe.runIf(HAS_KANNEL || process.env.CI)('a real Kannel (needs TEST_KANNEL_DIR)', () => {
  let portal: TestPortal;
  let kannel: TestKannel;

  async function configure(settings: object) {
    const body = { enabled: true, settings: { ...kannel.settings, ...settings } };
    return bodyOf(await portal.acme.admin.put('/tenant/plugins/kannel', body));
  }

  /** Texts arrive in order, so whatever else was sent before has arrived by then. */
  async function drain() {
    const phone = newNumber();
    await portal.acme.settle();
    await sendTestText(portal.acme.admin, phone);
    await waitFor('a last text', () => kannel.segmentsTo(phone).length > 0);
  }

  beforeAll(async () => {
    const env = { ALLOWED_NETWORKS: '127.0.0.1/32', SMS_OUTBOX: 'on' };
    portal = await startPortal({ env });
    kannel = await TestKannel.create();
    await configure({ replies: true });
    const { configuration } = bodyOf(await portal.acme.admin.get('/plugins/kannel/setup'));
    await kannel.configure(portal.port, configuration);
    await kannel.start();
  });
  afterAll(() => Promise.all([kannel?.remove(), portal.stop()]));

  it('carries a sign-in code, and reports its delivery', async () => {
    const { acme } = portal;
    const [browser, phone] = [acme.visitor, newNumber()];

    bodyOf(await browser.post('/phone-codes', { phone }));
    const { from, text } = await waitFor('the code', () => kannel.segmentsTo(phone)[0]);
    const verified = await browser.post('/pending-code/verify', { code: text.slice(0, 5) });

    expect([from, verified.body.user.phone]).toEqual(['8080', phone]);
    const [logged] = bodyOf(await acme.admin.get('/texts')).items;
    expect(await textOnceIt(acme.admin, logged, 'delivered')).toMatchObject({ gateway: 'kannel' });
  });

  it('carries French news letter for letter, in one segment', async () => {
    const phone = newNumber();
    const { report, text } = await newsForFinder(portal.acme, phone, 'fr');
    await textOnceIt(portal.acme.admin, text, 'delivered');
    await drain();

    const arrived = kannel.segmentsTo(phone).map((segment) => segment.text);
    expect(arrived).toEqual(await textsTo(portal.dataDir, phone));
    expect(arrived.at(-1)).toContain("trouvé. Apportez l'objet à notre équipe.");
    expect(arrived.at(-1)).toContain('répondre STOP');
    expect(await callsAbout(portal.acme.staff, report)).toEqual([]);
  });

  it('carries a long text whole, in parts that a phone joins', async () => {
    const slug = 'lost-and-found-office-of-the-city-of-kigali';
    const tenant = await TestTenant.create(portal, slug);
    const body = { enabled: true, settings: { ...kannel.settings, replies: true } };
    bodyOf(await tenant.admin.put('/tenant/plugins/kannel', body));
    const { admin, visitor } = tenant;
    const people = { admin, visitor, staff: admin, user: await tenant.signUp() };
    const phone = newNumber();

    const { text } = await newsForFinder(people, phone, 'fr');
    expect(await textOnceIt(admin, text, 'delivered')).toMatchObject({ segments: 2 });
    await drain();

    const parts = kannel.segmentsTo(phone);
    expect(parts.map(({ isPart }) => isPart)).toEqual([true, true]);
    expect([parts.map((part) => part.text).join('')]).toEqual(await textsTo(portal.dataDir, phone));
  });

  it('sends news once when Kannel is back from an outage', async () => {
    const { acme } = portal;
    const phone = newNumber();
    await kannel.stop();

    const { report, text } = await newsForFinder(acme, phone);
    expect(await textOnceIt(acme.admin, text, ({ detail }) => detail)).toMatchObject({
      detail: 'connection',
    });
    // For a moment smsbox takes requests that it cannot pass on.
    await portal.stopWorker();
    await kannel.start();
    await portal.startWorker();

    await textOnceIt(acme.admin, text, 'delivered');
    await drain();
    expect(kannel.segmentsTo(phone)).toHaveLength(1);
    expect(await callsAbout(acme.staff, report)).toEqual([]);
  });

  it('sends each text once when the network is back, also one that found the queue full', async () => {
    const { admin } = portal.acme;
    const [first, second] = [newNumber(), newNumber()];
    await kannel.disconnectNetwork();

    const queued = await textOnceIt(admin, await sendTestText(admin, first), 'sent');
    const { text: turnedAway } = await newsForFinder(portal.acme, second);
    const { detail } = await textOnceIt(admin, turnedAway, (text) => text.detail);
    expect(detail).toBe('Temporal failure, try again later.');
    await kannel.connectNetwork();

    await textOnceIt(admin, queued, 'delivered');
    await textOnceIt(admin, turnedAway, 'delivered');
    await drain();
    expect([first, second].map((phone) => kannel.segmentsTo(phone).length)).toEqual([1, 1]);
  });

  it('has staff call a number that has no route', async () => {
    const { acme } = portal;
    const { report, text } = await newsForFinder(acme, '+250731234567');

    // Kannel says it twice, in its answer and in a report, and either may come first.
    expect((await textOnceIt(acme.admin, text, 'failed')).detail).toMatch(/Not routable|no SMSC/);
    expect(await callsAbout(acme.staff, report)).toMatchObject([
      { phone: '+250731234567', reason: 'owner-found' },
    ]);
  });

  it('has staff call a number that fails after Kannel took the text', async () => {
    const { acme } = portal;
    const { report, text } = await newsForFinder(acme, '+250721234567');
    await textOnceIt(acme.admin, text, 'sent');
    expect(await callsAbout(acme.staff, report)).toEqual([]);

    await kannel.removeDeadNetwork();

    expect(await textOnceIt(acme.admin, text, 'failed')).toMatchObject({
      failure: 'undelivered',
      detail: 'no SMSC',
    });
    expect(await callsAbout(acme.staff, report)).toMatchObject([{ phone: '+250721234567' }]);
  });

  it('takes STOP and START from a phone, and texts nothing back', async () => {
    const reader = await signInByPhone(portal.dataDir, portal.acme.visitor);
    const getsTexts = async () =>
      bodyOf(await reader.get('/me/alerts')).items.some(({ text }) => text);
    const withoutPlus = reader.phone.slice(1);
    await drain();
    expect(await getsTexts()).toBe(true);

    await kannel.reply(reader.phone, 'Stop please');
    await waitFor('texts to stop', async () => !(await getsTexts()));
    await kannel.reply(withoutPlus, 'START');
    await waitFor('texts to start', getsTexts);
    await kannel.reply(withoutPlus, 'ARRÊT');
    await waitFor('texts to stop again', async () => !(await getsTexts()));

    await drain();
    const toReader = [reader.phone, withoutPlus].flatMap((to) => kannel.segmentsTo(to));
    expect(toReader).toMatchObject([{ text: expect.stringContaining('is your code') }]);
  });

  it('tells the admin of a wrong password and a wrong path', async () => {
    const { admin } = portal.acme;
    const failure = async () => textOnceIt(admin, await sendTestText(admin, newNumber()), 'failed');

    expect((await configure({ password: 'wrong' })).health).toEqual({
      status: 'degraded',
      detail: expect.stringContaining('Kannel refuses the user or the password'),
    });
    expect(await failure()).toMatchObject({
      failure: 'refused',
      detail: 'Kannel refused the user name or the password',
    });

    const { health } = await configure({ url: `${kannel.settings.url}/sendsms` });
    expect(health.detail).toContain('is not Kannel’s sendsms service');
    expect((await failure()).detail).toContain('HTTP 404');

    expect((await configure({})).health.status).toBe('ok');
  });
});
