// On a local server that follows the wire format of the provider's SDK. No real account is used.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AfricasTalkingStandIn,
  bodyOf,
  BULK_SUCCESS,
  callsAbout,
  newNumber,
  newsForFinder,
  type PeopledTenant,
  sendTestText,
  signInByPhone,
  startAfricasTalking,
  startPortal,
  type TestPortal,
  textOnceIt,
  textsTo,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import type { Setup } from '../endpoints.ts';
import { messagingUrl } from './send.ts';

const PLUGIN = '/plugins/africas-talking';

let portal: TestPortal;
let provider: AfricasTalkingStandIn;
let setup: Setup;

function configure({ admin }: PeopledTenant, changes: object = {}) {
  const settings = { ...provider.settings, ...changes };
  return admin.put(`/tenant${PLUGIN}`, { enabled: true, settings });
}

function callBack(url: string, fields: Record<string, string>, tenant = portal.acme) {
  return tenant.visitor.fetch('POST', new URL(url).pathname, {
    raw: new URLSearchParams(fields).toString(),
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  });
}

function sentTo(phone: string) {
  return provider.texts.filter(({ fields }) => fields.to === phone);
}

/** A code, since that is tried again where a test is not. Gives it as the admin's log ends up showing it. */
async function codeTo(phone: string) {
  const { acme } = portal;
  bodyOf(await acme.visitor.post('/phone-codes', { phone }));
  await acme.settle();
  return bodyOf(await acme.admin.get('/texts')).items[0];
}

beforeAll(async () => {
  provider = await startAfricasTalking();
  portal = await startPortal({
    env: { AFRICAS_TALKING_URL: provider.url, ALLOWED_NETWORKS: '127.0.0.1/32', SMS_OUTBOX: 'on' },
  });
});
beforeEach(async () => {
  provider.answer = () => BULK_SUCCESS;
  bodyOf(await configure(portal.acme));
  setup = bodyOf(await portal.acme.admin.get(`${PLUGIN}/setup`));
});
afterAll(() => Promise.all([portal.stop(), provider.stop()]));

describe('sending', () => {
  it('hands over French news letter for letter', async () => {
    const phone = newNumber();
    const { text } = await newsForFinder(portal.acme, phone, 'fr');
    await textOnceIt(portal.acme.admin, text, 'sent');

    const [message] = await textsTo(portal.dataDir, phone);
    expect(message).toContain('à notre équipe');
    expect(sentTo(phone).map(({ fields }) => fields)).toEqual([
      { username: 'reunion', to: phone, message, from: 'LOSTFOUND', bulkSMSMode: '1' },
    ]);
  });

  it('names no sender if there is none, and takes a key as it was pasted', async () => {
    const phone = newNumber();
    const apiKey = ` \u200e${provider.settings.apiKey}\n`;
    bodyOf(await configure(portal.acme, { sender: null, apiKey }));

    expect((await codeTo(phone)).state).toBe('sent');
    expect(sentTo(phone)[0].fields).not.toHaveProperty('from');
  });

  it.each([
    [100, 'Processed', 'sent'],
    [102, 'Queued', 'sent'],
    [401, 'RiskHold', 'failed'],
    [403, 'InvalidPhoneNumber', 'failed'],
    [405, 'InsufficientBalance', 'failed'],
    [406, 'UserInBlacklist', 'failed'],
    [500, 'InternalServerError', 'failed'],
    [501, 'GatewayError', 'failed'],
  ])('asks once when the answer is %i %s', async (statusCode, status, state) => {
    const phone = newNumber();
    provider.answer = () => ({ statusCode, status });

    const detail = state === 'failed' ? `${status} (${statusCode})` : '';
    expect(await codeTo(phone)).toMatchObject({ state, detail });
    expect(sentTo(phone)).toHaveLength(1);
  });

  it.each(['hang up', { http: 503 }, { http: 504 }, { http: 201, body: '<html>' }] as const)(
    'never repeats a text that may have left: %j',
    async (answer) => {
      const phone = newNumber();
      provider.answer = () => answer;

      expect([(await codeTo(phone)).state, sentTo(phone).length]).toEqual(['sending', 1]);
      expect(portal.logs.join()).not.toContain(provider.settings.apiKey);
    },
  );

  it('asks again when it is told to slow down', async () => {
    const phone = newNumber();
    provider.answer = () => (sentTo(phone).length === 1 ? { http: 429 } : BULK_SUCCESS);

    expect([(await codeTo(phone)).state, sentTo(phone).length]).toEqual(['sent', 2]);
  });

  it.each([
    [{ apiKey: 'wrong' }, 'Africa’s Talking refused the username or the API key'],
    [{ sender: 'UNKNOWN' }, 'InvalidSenderId'],
  ])('tells the admin what is wrong with %j', async (changes, detail) => {
    bodyOf(await configure(portal.acme, changes));

    expect(await codeTo(newNumber())).toMatchObject({ failure: 'refused', detail });
  });

  it('goes to the sandbox only for the sandbox’s user, and says so', async () => {
    bodyOf(await configure(portal.acme, { username: 'Sandbox' }));
    const { sandbox } = bodyOf(await portal.acme.admin.get(`${PLUGIN}/setup`));

    expect([setup.sandbox, sandbox]).toEqual([false, true]);
    expect([messagingUrl('reunion'), messagingUrl('Sandbox')]).toEqual([
      'https://api.africastalking.com/version1/messaging',
      'https://api.sandbox.africastalking.com/version1/messaging',
    ]);
  });
});

describe('a delivery report', () => {
  it('counts only if it is final, also on a private portal', async () => {
    const [{ admin }, phoneNumber] = [portal.acme, newNumber()];
    const text = await codeTo(phoneNumber);
    const report = { id: sentTo(phoneNumber)[0].messageId, phoneNumber, networkCode: '63510' };
    bodyOf(await admin.patch('/tenant', { private: true }));

    const states = [];
    for (const status of ['Sent', 'Submitted', 'Buffered', 'Success']) {
      bodyOf(await callBack(setup.deliveries, { ...report, status }));
      states.push(bodyOf(await admin.get(`/texts/${text.id}`)).state);
    }
    bodyOf(await admin.patch('/tenant', { private: false }));

    expect(states).toEqual(['sent', 'sent', 'sent', 'delivered']);
  });

  it.each([
    [{ status: 'Failed', failureReason: 'UserDoesNotExist' }, 'UserDoesNotExist'],
    [{ status: 'Rejected' }, 'Rejected'],
  ])('has staff call after %j', async (fields, detail) => {
    const [{ acme }, phone] = [portal, newNumber()];
    const { report, text } = await newsForFinder(acme, phone);
    await textOnceIt(acme.admin, text, 'sent');

    bodyOf(await callBack(setup.deliveries, { id: sentTo(phone)[0].messageId, ...fields }));

    expect(await textOnceIt(acme.admin, text, 'failed')).toMatchObject({ detail });
    expect(await callsAbout(acme.staff, report)).toMatchObject([{ phone }]);
  });

  it('counts when it overtakes the answer to the text', async () => {
    const { admin } = portal.acme;
    const reports = [];
    provider.answer = async ({ messageId }) => {
      reports.push(callBack(setup.deliveries, { id: messageId, status: 'Success' }));
      await sleep(200);
      return BULK_SUCCESS;
    };

    await textOnceIt(admin, await sendTestText(admin, newNumber()), 'delivered');

    expect(await Promise.all(reports)).toMatchObject([{ status: 200 }]);
  });

  it('is refused with another portal’s key, or about another portal’s text', async () => {
    const [{ acme, globex }, phone] = [portal, newNumber()];
    bodyOf(await configure(globex));
    const { deliveries } = bodyOf(await globex.admin.get(`${PLUGIN}/setup`));
    const text = await codeTo(phone);
    const report = { id: sentTo(phone)[0].messageId, status: 'Success' };

    expect((await callBack(deliveries, report, acme)).status).toBe(404);
    expect((await callBack(deliveries, report, globex)).status).toBe(404);
    expect(bodyOf(await acme.admin.get(`/texts/${text.id}`)).state).toBe('sent');
  });
});

it('stops and starts texts by reply and by opt-out, with the current key only', async () => {
  const reader = await signInByPhone(portal.dataDir, portal.acme.visitor);
  const current = bodyOf(await portal.acme.admin.post(`${PLUGIN}/callback-keys`));
  const reply = (text: string) => ({ from: reader.phone, to: '8080', text, linkId: '' });
  const optOut = { senderId: 'LOSTFOUND', phoneNumber: reader.phone };
  async function after(url: string, fields: Record<string, string>) {
    const { status } = await callBack(url, fields);
    return [status, bodyOf(await reader.get('/me/alerts')).items.some(({ text }) => text)];
  }

  expect(await after(setup.replies, reply('STOP'))).toEqual([404, true]);
  expect(await after(setup.optOuts, optOut)).toEqual([404, true]);
  expect(await after(current.replies, reply('Murakoze'))).toEqual([200, true]);
  expect(await after(current.replies, reply('hagarika'))).toEqual([200, false]);
  expect(await after(current.replies, reply('START'))).toEqual([200, true]);
  expect(await after(current.optOuts, optOut)).toEqual([200, false]);
});

it('has kept to the wire format in every request', () => {
  expect(provider.faults).toEqual([]);
});
