// Walks every legacy call with each role, and with another tenant's cookie and ids.
// A call without an entry in the table fails the first test.
import { randomUUID } from 'node:crypto';
import {
  ApiClient,
  bodyOf,
  type CallOptions,
  dotted,
  flatForm,
  foundDocument,
  foundPerson,
  LEGACY_PLACE,
  lostPerson,
  PASSWORD,
  type PeopledTenant,
  plainPhoto,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LEGACY_CALLS } from './serve-legacy-calls.ts';

let portal: TestPortal;
let photo: Buffer;
let stranger: ApiClient;

/** A browser at acme with the account's cookies. Signing in ends the sign-in that it is sent. */
async function browserOf(account: ApiClient & { email?: string }, call: string) {
  const email = account.email ?? `admin@${account.host.replace('localhost', 'example')}`;
  const spare = call === 'POST /login' && account.cookies.size > 0;
  const source = spare
    ? await new ApiClient(portal.port, account.host).signIn(email, PASSWORD)
    : account;
  const browser = portal.acme.visitor;
  for (const [name, value] of source.cookies) browser.cookies.set(name, value);
  return browser;
}

// Each of these makes a record that belongs to the tenant's `user`, the owner.
const report = (sample: object) => async (tenant: PeopledTenant) =>
  (await tenant.user.postReport(sample, [photo])).id;
const missingPerson = report(lostPerson());
const personInReview = report(foundPerson());
const lostDocument = report(foundDocument({ direction: 'lost' }));
const handedInDocument = report(foundDocument());
const message = async (tenant: PeopledTenant) =>
  bodyOf(await tenant.visitor.post('/messages', { name: 'A', email: 'a@example.org', text: 'Hi' }))
    .id;
const spareUser = async (tenant: PeopledTenant) => (await tenant.signUp()).id;

interface Expectation {
  /** For a visitor, another user, the owner, staff and an admin. */
  statuses: number[];
  record?: (tenant: PeopledTenant) => Promise<string>;
  content?: () => CallOptions;
}

const all = (status: number) => [status, status, status, status, status];
const signedIn = (status: number) => [401, status, status, status, status];
const STAFF = [401, 403, 403, 200, 200];
const ADMINS = [401, 403, 403, 403, 200];
const OWNER = [401, 403, 200, 200, 200];
const OWNER_OF_UNLISTED = [401, 404, 200, 200, 200];

const account = () => ({
  json: { FirstName: 'A', LastName: 'B', Email: `${randomUUID()}@example.org`, Password: PASSWORD },
});
const person = () => flatForm({ FirstName: 'Aline' }, photo);
const edit = () => flatForm({ Comment: 'Changed' });
const DOCUMENT = { DocumentType: 'Passport', NameOnDocument: 'A', PlaceOfIssueOnDocument: 'Huye' };

const CALLS: Record<string, Expectation> = {
  'POST /login': {
    statuses: all(200),
    content: () => ({ json: { Email: portal.acme.user.email, Password: PASSWORD } }),
  },
  'POST /signUp': { statuses: all(200), content: account },
  'POST /resetPassword': { statuses: all(200), content: account },
  'POST /otp-verify': { statuses: all(410), content: () => ({ json: { otp: '12345' } }) },
  'GET /users': { statuses: ADMINS },
  'DELETE /user': { statuses: ADMINS, record: spareUser },
  'POST /contactUs': {
    statuses: all(201),
    content: () => ({ json: { Name: 'A', Email: 'a@example.org', Message: 'Hi' } }),
  },
  'GET /contactUs': { statuses: STAFF },
  'DELETE /contactUs/:id': { statuses: STAFF, record: message },
  'GET /notifications': { statuses: signedIn(200) },

  'GET /missingPeople': { statuses: all(200) },
  'POST /missingPerson': { statuses: signedIn(201), content: person },
  'PATCH /missingPerson': { statuses: OWNER, record: missingPerson, content: edit },
  'DELETE /missingPerson': { statuses: OWNER, record: missingPerson },

  'GET /foundMissingPeople': { statuses: all(200) },
  'POST /foundMissingPerson': { statuses: signedIn(201), content: person },
  'PATCH /foundMissingPerson': {
    statuses: OWNER_OF_UNLISTED,
    record: personInReview,
    content: edit,
  },
  'DELETE /foundMissingPerson': { statuses: OWNER_OF_UNLISTED, record: personInReview },

  'GET /lost': { statuses: all(200) },
  'POST /lost': { statuses: signedIn(201), content: () => ({ json: DOCUMENT }) },
  'PATCH /lost': {
    statuses: OWNER,
    record: lostDocument,
    content: () => ({ json: { Comment: 'Changed' } }),
  },
  'DELETE /lost': { statuses: OWNER, record: lostDocument },

  'GET /foundDocuments': { statuses: all(200) },
  'POST /foundDocument': {
    statuses: signedIn(201),
    content: () => flatForm({ ...DOCUMENT, ...dotted('FoundPlace', LEGACY_PLACE) }, photo),
  },
  'PATCH /foundDocument': { statuses: OWNER, record: handedInDocument, content: edit },
  'DELETE /foundDocument': { statuses: OWNER, record: handedInDocument },
};

function send(client: ApiClient, call: string, id?: string, headers?: Record<string, string>) {
  const [method, path] = call.split(' ');
  const target = path.includes(':id') ? path.replace(':id', id!) : `${path}?id=${id ?? ''}`;
  return client.fetch(method, target, { ...CALLS[call].content?.(), headers });
}

const callsWhere = (applies: (call: string, expectation: Expectation) => unknown) =>
  Object.entries(CALLS).filter((entry) => applies(...entry));

beforeAll(async () => {
  [portal, photo] = await Promise.all([startPortal({ env: MAIL_ONLY }), plainPhoto()]);
  stranger = await portal.acme.signUp();
  for (const make of [missingPerson, personInReview, lostDocument, handedInDocument, message]) {
    await make(portal.globex);
  }
});
afterAll(() => portal.stop());

it('has an expectation for each of the 26 calls', () => {
  expect(Object.keys(CALLS).toSorted()).toEqual(Object.keys(LEGACY_CALLS).toSorted());
  expect(Object.keys(CALLS)).toHaveLength(26);
});

describe.each(Object.entries(CALLS))('%s', (call, { statuses, record }) => {
  it('answers each role as the policy says, and every refusal with a message', async () => {
    const { visitor, user, staff, admin } = portal.acme;
    const answers = [];
    let id = await record?.(portal.acme);
    for (const who of [visitor, stranger, user, staff, admin]) {
      if (call.startsWith('DELETE') && answers.at(-1)?.status === 200)
        id = await record!(portal.acme);
      answers.push(await send(await browserOf(who, call), call, id));
    }

    expect(answers.map(({ status }) => status)).toEqual(statuses);
    for (const { body } of answers.filter(({ status }) => status >= 400)) {
      expect(body.message).toMatch(/\w/);
    }
  });

  it('treats another tenant’s admin as a visitor', async () => {
    const intruder = await browserOf(portal.globex.admin, call);

    expect((await send(intruder, call, await record?.(portal.acme))).status).toBe(statuses[0]);
  });
});

it.each(callsWhere((_, { record }) => record))(
  '%s finds neither another tenant’s record nor a malformed id',
  async (call, { record }) => {
    for (const id of [await record!(portal.globex), 'undefined']) {
      expect((await send(portal.acme.admin, call, id)).status).toBe(404);
    }
  },
);

it.each(callsWhere((call) => call.startsWith('GET')))(
  '%s shows nothing of another tenant',
  async (call) => {
    const textOf = async (client: ApiClient) => (await send(client, call)).bytes.toString();
    const theirIds = (await textOf(portal.globex.admin)).match(/(?<="_id":")[^"]+/g) ?? [];
    const ours = await textOf(portal.acme.admin);

    expect(theirIds).not.toEqual([]);
    expect(['globex', ...theirIds].filter((mark) => ours.includes(mark))).toEqual([]);
  },
);

it.each(callsWhere((call) => !call.startsWith('GET')))(
  '%s is refused from another origin, and does not exist on the bare domain',
  async (call) => {
    const origin = `http://globex.localhost:${portal.port}`;

    expect(await send(portal.acme.admin, call, randomUUID(), { origin })).toMatchObject({
      status: 403,
      body: { code: 'cross_origin', message: expect.any(String) },
    });
    expect((await send(portal.operator, call, randomUUID())).status).toBe(404);
  },
);

it('leaves pages, other methods and other spellings to the web app', async () => {
  const { visitor } = portal.acme;
  for (const path of ['/otp-verify', '/signup', '/signUp', '/login', '/Lost', '/lost/x']) {
    expect([path, (await visitor.fetch('GET', path)).headers['content-type']]).toEqual([
      path,
      'text/html; charset=utf-8',
    ]);
  }
  expect((await visitor.fetch('POST', '/signup', account())).status).toBe(404);
});
