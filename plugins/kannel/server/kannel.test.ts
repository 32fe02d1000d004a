// What a real Kannel cannot be made to do. Any server that keeps requests stands in for it.
import {
  bodyOf,
  newNumber,
  type PeopledTenant,
  sendTestText,
  signInByPhone,
  startPortal,
  startWebhookReceiver,
  type TestPortal,
  textOnceIt,
  waitFor,
  type WebhookReceiver,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';

const PASSWORD = 'tell-nobody';

let portal: TestPortal;
let gateway: WebhookReceiver;

function configure({ admin }: PeopledTenant, changes: object = {}) {
  const settings = { url: gateway.url, username: 'u', password: PASSWORD, sender: 'Lost' };
  const body = { enabled: true, settings: { ...settings, ...changes } };
  return admin.put('/tenant/plugins/kannel', body);
}

function requestsFor(phone: string) {
  return gateway.requests
    .map(({ path }) => Object.fromEntries(new URL(path, gateway.url).searchParams))
    .filter(({ to }) => to === phone);
}

/** Gives it with the path at which Kannel would report on it. */
async function sentText({ admin }: PeopledTenant) {
  const phone = newNumber();
  const text = await textOnceIt(admin, await sendTestText(admin, phone), 'sent');
  return { ...text, path: new URL(requestsFor(phone)[0]['dlr-url']).pathname };
}

async function stateOf({ id }: { id: string }) {
  return bodyOf(await portal.acme.admin.get(`/texts/${id}`)).state;
}

function repliesPathIn({ configuration }: { configuration: string }) {
  return new URL(/get-url = "(.*)"/.exec(configuration)[1]).pathname;
}

beforeAll(async () => {
  gateway = await startWebhookReceiver();
  portal = await startPortal({ env: { ALLOWED_NETWORKS: '127.0.0.1/32', SMS_OUTBOX: 'on' } });
  bodyOf(await configure(portal.globex));
});
beforeEach(async () => {
  gateway.answer = () => 202;
  bodyOf(await configure(portal.acme, { smsc: null }));
});
afterAll(() => Promise.all([portal.stop(), gateway.stop()]));

describe('sending', () => {
  it('asks for the GSM alphabet, the chosen link, a validity and only final reports', async () => {
    const [{ admin }, phone] = [portal.acme, newNumber()];
    bodyOf(await configure(portal.acme, { smsc: ' mtn ' }));

    await textOnceIt(admin, await sendTestText(admin, phone), 'sent');

    expect(gateway.requests.at(-1).path).toMatch(/^\/cgi-bin\/sendsms\?/);
    expect(requestsFor(phone)).toMatchObject([
      { charset: 'UTF-8', coding: '0', smsc: 'mtn', validity: '10', 'dlr-mask': '19' },
    ]);
  });

  it.each(['hang up', 502, 503] as const)(
    'never repeats a text that a server took, after its answer: %s',
    async (answer) => {
      const [{ acme }, phone] = [portal, newNumber()];
      gateway.answer = () => answer;

      bodyOf(await acme.visitor.post('/phone-codes', { phone }));
      await acme.settle();

      const [text] = bodyOf(await acme.admin.get('/texts')).items;
      expect([text.state, requestsFor(phone).length]).toEqual(['sending', 1]);
    },
  );

  it('does not take a web page for Kannel', async () => {
    const { admin } = portal.acme;
    gateway.answer = () => 200;

    const text = await textOnceIt(admin, await sendTestText(admin, newNumber()), 'failed');

    expect(text.detail).toBe(
      'The address answered with HTTP 200, and not as Kannel’s sendsms does',
    );
  });
});

describe('the address', () => {
  it.each([
    'sms.example.org',
    'ftp://127.0.0.1',
    'http://127.0.0.1/?password=x',
    'http://u:p@127.0.0.1',
  ])('cannot be %s', async (url) => {
    const { body } = await configure(portal.acme, { url });

    expect(body.errors['settings.url'].code).toBe('address_invalid');
  });

  it('is not called if it is private and not allowed, which the admin is told', async () => {
    const strict = await startPortal();
    try {
      const { admin } = strict.acme;
      const before = gateway.requests.length;

      const { health } = bodyOf(await configure(strict.acme));
      const text = await textOnceIt(admin, await sendTestText(admin, newNumber()), 'failed');

      expect(health).toEqual({
        status: 'degraded',
        detail: expect.stringContaining('leads to a private network'),
      });
      expect([text.detail, gateway.requests.length]).toEqual(['address_private', before]);
    } finally {
      await strict.stop();
    }
  });
});

describe('a delivery report', () => {
  it('is refused unless it has the token that this portal made for the text', async () => {
    const { acme, globex } = portal;
    const [own, theirs] = [await sentText(acme), await sentText(globex)];
    const [start, cipher] = [own.path.slice(0, -48), own.path.slice(-48)];
    const forgeries = [
      `/api/v1/plugins/kannel/deliveries/${own.id}`,
      start + (cipher.startsWith('A') ? 'B' : 'A') + cipher.slice(1),
      theirs.path,
    ];

    for (const path of forgeries)
      expect((await acme.visitor.fetch('GET', `${path}?status=1`)).status).toBe(404);
    expect((await globex.visitor.fetch('GET', `${own.path}?status=1`)).status).toBe(404);
    expect(await stateOf(own)).toBe('sent');
  });

  it('counts only if it is final, also on a private portal', async () => {
    const { admin, visitor } = portal.acme;
    const text = await sentText(portal.acme);
    bodyOf(await admin.patch('/tenant', { private: true }));

    const states = [];
    for (const status of ['8', '4', '%d', '1', '2']) {
      bodyOf(await visitor.fetch('GET', `${text.path}?status=${status}`));
      states.push(await stateOf(text));
    }
    bodyOf(await admin.patch('/tenant', { private: false }));

    expect(states).toEqual(['sent', 'sent', 'sent', 'delivered', 'delivered']);
  });

  it('keeps the network’s reason, but not the code that its receipt quotes', async () => {
    const { admin, visitor } = portal.acme;
    const text = await sentText(portal.acme);
    const answer = 'id:7 sub:001 dlvrd:000 stat:UNDELIV err:001 text:48213 is your code';

    bodyOf(
      await visitor.fetch('GET', `${text.path}?status=2&answer=${encodeURIComponent(answer)}`),
    );

    expect((await textOnceIt(admin, text, 'failed')).detail).toBe('stat:UNDELIV err:001');
  });
});

it('takes replies only with the current key, and answers with nothing to text back', async () => {
  const { acme, dataDir } = portal;
  const reader = await signInByPhone(dataDir, acme.visitor);
  const stop = (path: string) =>
    acme.visitor.fetch('GET', `${path}?from=${encodeURIComponent(reader.phone)}&text=STOP`);
  const getsTexts = async () =>
    bodyOf(await reader.get('/me/alerts')).items.some(({ text }) => text);

  const old = repliesPathIn(bodyOf(await acme.admin.get('/plugins/kannel/setup')));
  const current = repliesPathIn(bodyOf(await acme.admin.post('/plugins/kannel/callback-keys')));

  expect([(await stop(old)).status, await getsTexts()]).toEqual([404, true]);
  const { status, bytes } = await stop(current);
  expect([status, bytes.length, await getsTexts()]).toEqual([200, 0, false]);
  expect(repliesPathIn(bodyOf(await acme.admin.get('/plugins/kannel/setup')))).toBe(current);
});

it('keeps the password and the key out of the log, the settings and the database', async () => {
  const { acme } = portal;
  const path = repliesPathIn(bodyOf(await acme.admin.get('/plugins/kannel/setup')));
  bodyOf(await acme.visitor.fetch('GET', path));
  const before = portal.logs.length;
  gateway.answer = () => 'hang up';
  await sendTestText(acme.admin, newNumber());
  await waitFor('a warning', () => portal.logs.slice(before).join().includes('gave no answer'));

  const seen = JSON.stringify([
    portal.logs,
    bodyOf(await acme.admin.get('/tenant/plugins')),
    bodyOf(await acme.admin.get('/texts')),
    await portal.sql(acme, 'select * from tenant_plugins'),
    await portal.sql(acme, 'select * from plugin_values'),
  ]);
  expect(seen).not.toContain(PASSWORD);
  expect(seen).not.toContain(path.split('/').at(-1));
});
