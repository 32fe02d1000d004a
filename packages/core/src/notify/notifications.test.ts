import {
  type ApiClient,
  foundPerson,
  linkIn,
  lostItem,
  mailsTo,
  readMail,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal();
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const items = async (client: ApiClient, path: string) => (await client.get(path)).body.items;
const tip = (id: string, text = 'It is at the bus stop') =>
  acme.visitor.post(`/reports/${id}/tips`, { text });

/** Without the mail that brought an account its code. */
async function newsTo(address: string) {
  await acme.settle();
  return (await mailsTo(portal.dataDir, address)).filter(({ subject }) => !/^\d{5}/.test(subject!));
}

describe('notifications', () => {
  it('tell staff what the public did, and a reporter what staff decided', async () => {
    const { user, staff, admin, visitor } = portal.globex;
    const kinds = async (client: ApiClient) =>
      (await items(client, '/notifications')).map(({ kind }: { kind: string }) => kind);

    const found = await user.postReport(foundPerson());
    const item = await user.postReport(lostItem());
    await admin.postReport(lostItem());
    await visitor.post('/messages', { name: 'Keza', email: 'keza@example.org', text: 'Hello' });
    await staff.patch(`/reports/${found.id}`, { status: 'open' });
    await staff.patch(`/reports/${found.id}`, { comment: 'Checked' });
    await user.patch(`/reports/${item.id}`, { status: 'resolved' });

    expect(await kinds(staff)).toEqual([
      'message-received',
      'report-posted',
      'report-needs-review',
    ]);
    expect(await items(user, '/notifications')).toMatchObject([
      { message: 'Staff have published your report: Eric', report: { id: found.id }, unread: true },
    ]);

    await staff.delete(`/reports/${found.id}`);
    expect([await kinds(staff), await kinds(user)]).toEqual([
      ['message-received', 'report-posted'],
      ['report-deleted'],
    ]);
  });

  it('are counted as unread for each reader until that reader has read them', async () => {
    const [one, other] = [await acme.signUp('staff'), await acme.signUp('staff')];
    const unread = async (client: ApiClient) => (await client.get('/notifications')).body.unread;
    for (let count = 0; count < 3; count++) await acme.user.postReport(lostItem());
    const [, second, first] = await items(one, '/notifications');

    await one.post('/notifications/read', { upTo: second.id });
    await one.post('/notifications/read', { upTo: first.id });

    expect([await unread(one), await unread(other)]).toEqual([1, 3]);
  });

  it('are read one at a time, by the reader who opens one', async () => {
    const [one, other] = [await acme.signUp('staff'), await acme.signUp('staff')];
    const marks = async (client: ApiClient) => {
      const { body } = await client.get('/notifications');
      return [body.unread, ...body.items.slice(0, 3).map(({ unread }) => unread)];
    };
    for (let count = 0; count < 3; count++) await acme.user.postReport(lostItem());
    const [newest, second] = await items(one, '/notifications');

    await one.post(`/notifications/${newest.id}/read`);
    expect((await one.post(`/notifications/${newest.id}/read`)).status).toBe(204);

    expect(await marks(one)).toEqual([2, false, true, true]);
    expect(await marks(other)).toEqual([3, true, true, true]);
    await one.post('/notifications/read', { upTo: second.id });
    expect(await marks(one)).toEqual([0, false, false, false]);
  });
});

describe('a mail', () => {
  it('is in its reader’s language and the tenant’s name, links home, and keeps text as text', async () => {
    const reader = await acme.signUp();
    await reader.patch('/me', { language: 'fr' });
    const { id } = await reader.postReport(
      lostItem({ properties: { title: '<i>Sac</i>\nBcc: x' } }),
    );
    const sent = await tip(id, 'Vu <script>ici</script>');

    const [mail, ...more] = await newsTo(reader.email);
    expect(more).toEqual([]);
    expect(mail).toMatchObject({ from: { name: 'The acme portal' } });
    expect(mail.bcc).toBeUndefined();
    expect(mail.subject).toMatch(/^Quelqu’un a écrit au sujet de <i>Sac/);
    expect(mail.text).toContain('> Vu <script>ici</script>');
    expect(mail.text).toContain('Ne payez jamais');
    expect(mail.html).not.toMatch(/<script|<i>/);
    expect(linkIn(mail, '/conversations').href).toBe(
      `http://acme.localhost:${portal.port}/conversations/${sent.body.id}`,
    );
  });

  it('goes once, though its job fails before sending, fails after it, and is handed over again', async () => {
    const reader = await acme.signUp();
    const { id } = await reader.postReport(lostItem());
    await acme.settle();
    await portal.stopWorker();
    await tip(id);
    const [job] = await portal.sql<{ payload: object }>(
      acme,
      `select payload from outbox where name = 'mail-news'`,
    );

    const { sendMail } = portal.platform;
    const mailer = vi
      .spyOn(portal.platform, 'sendMail')
      .mockRejectedValueOnce(new Error('The server is down'))
      .mockImplementationOnce(async (mail, log) => {
        await sendMail(mail, log);
        throw new Error('The answer was lost');
      });
    await portal.startWorker();
    await acme.settle();
    await portal.sql(
      acme,
      `insert into outbox (id, name, lane, payload) values (gen_random_uuid(), 'mail-news', 'mail', ?)`,
      [JSON.stringify(job.payload)],
    );

    expect(await newsTo(reader.email)).toHaveLength(1);
    const ids = mailer.mock.calls.map(([mail]) => mail.identity?.id);
    expect(ids).toEqual([expect.any(String), ids[0], ids[0]]);
    expect(await items(reader, '/notifications')).toHaveLength(1);
    mailer.mockRestore();
    await portal.startWorker();
  });
});

it('makes one message of a code whose job runs twice', async () => {
  const { email } = await acme.signUp();
  const { sendMail } = portal.platform;
  await acme.settle();
  const mailer = vi.spyOn(portal.platform, 'sendMail').mockImplementationOnce(async (mail, log) => {
    await sendMail(mail, log);
    throw new Error('The answer was lost');
  });
  await portal.startWorker();
  await acme.visitor.post('/password-resets', { email, password: 'another password' });
  await acme.settle();

  expect(mailer).toHaveBeenCalledTimes(2);
  // The codes of the sign-up and of the reset.
  expect(await mailsTo(portal.dataDir, email)).toHaveLength(2);
  mailer.mockRestore();
  await portal.startWorker();
});

describe('an alert', () => {
  it('can be turned off by topic, in the app and by mail, for one reader', async () => {
    const reader = await acme.signUp();
    const { id } = await reader.postReport(lostItem());
    const { body } = await reader.patch('/me/alerts', {
      topic: 'messages',
      app: false,
      mail: false,
    });
    await tip(id);
    await acme.staff.patch(`/reports/${id}`, { status: 'hidden' });

    expect(body.items).toContainEqual({ topic: 'messages', app: false, mail: false });
    expect(await items(reader, '/notifications')).toMatchObject([{ kind: 'report-hidden' }]);
    expect(await newsTo(reader.email)).toMatchObject([
      { subject: expect.stringContaining('hidden') },
    ]);
    expect(await items(acme.user, '/me/alerts')).toContainEqual({
      topic: 'messages',
      app: true,
      mail: true,
    });
  });

  it('can be turned off by staff too', async () => {
    const clerk = await acme.signUp('staff');
    await clerk.patch('/me/alerts', { topic: 'desk', app: false, mail: false });
    const before = (await newsTo(acme.staff.email)).length;
    await acme.user.postReport(foundPerson());

    expect(await newsTo(acme.staff.email)).toHaveLength(before + 1);
    expect([await newsTo(clerk.email), await items(clerk, '/notifications')]).toEqual([[], []]);
  });

  it('stops at one click from the mail, with no account', async () => {
    const email = 'walk-in@example.org';
    const { id } = await acme.staff.postReport(lostItem({ contact: { email } }));
    await tip(id);
    const mail = await readMail(portal.dataDir, email);
    const header = mail.headers.find(({ key }) => key === 'list-unsubscribe')!.value;
    const { pathname, search } = new URL(header.slice(1, -1));
    const click = (query: string) =>
      acme.visitor.fetch('POST', pathname + query, {
        raw: 'List-Unsubscribe=One-Click',
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
      });

    expect(search).toBe(`?token=${linkIn(mail, '/alerts/off').hash.slice(1)}`);
    const page = await acme.visitor.fetch('GET', pathname + search);
    const asking = `/alerts/off#${search.slice('?token='.length)}`;
    expect([page.status, page.headers.refresh]).toEqual([200, `0; url=${asking}`]);
    expect(page.bytes.toString()).toContain(`<a href="${asking}">Stop emails like this one</a>`);
    const odd = await acme.visitor.fetch('GET', `${pathname}?token=%22%3E%3Cb%3E%0A`);
    expect(odd.bytes.toString()).toContain('href="/alerts/off#%22%3E%3Cb%3E%0A"');
    await tip(id, 'Opening the page has stopped nothing');
    expect(await newsTo(email)).toHaveLength(2);

    expect((await click(search.replace('messages', 'matches'))).status).toBe(410);
    expect((await click(search)).body).toEqual({ topic: 'messages' });
    const asMultipart = await acme.visitor.fetch('POST', pathname + search, {
      raw: '--b\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--b--\r\n',
      headers: { 'content-type': 'multipart/form-data; boundary=b' },
    });
    expect(asMultipart.status).toBe(200);
    await tip(id, 'And again');
    expect(await newsTo(email)).toHaveLength(2);
  });
});

describe('a contact', () => {
  it('whom a user names is asked first, in words that the user did not write', async () => {
    const email = 'aunt@example.org';
    const { id, contactConfirmed } = await acme.user.postReport(lostItem({ contact: { email } }));
    await tip(id);

    const [request, ...others] = await newsTo(email);
    expect([contactConfirmed, others]).toEqual([false, []]);
    expect(request.text).not.toContain('Umbrella');

    const token = linkIn(request, '/contact/confirm').hash.slice(1);
    expect((await acme.visitor.post('/contacts/confirm', { token })).status).toBe(200);
    await tip(id, 'It is still there');
    expect((await newsTo(email)).at(-1)?.text).toContain('It is still there');

    const changed = await acme.user.patch(`/reports/${id}`, {
      contact: { email: 'new@example.org' },
    });
    expect(changed.body.contactConfirmed).toBe(false);
    expect((await acme.visitor.post('/contacts/confirm', { token })).status).toBe(410);
  });

  it('whom a clerk entered gets the news in the clerk’s place, and can answer without an account', async () => {
    const [email, clerk] = ['mother@example.org', await acme.signUp('staff')];
    await clerk.patch('/me/alerts', { topic: 'desk', mail: false });
    const { id } = await clerk.postReport(lostItem({ contact: { email } }));
    await tip(id);

    const { pathname, hash } = linkIn(await readMail(portal.dataDir, email), '/conversations');
    const read = () =>
      acme.visitor.call('GET', pathname, { headers: { 'access-key': hash.slice(1) } });
    expect((await read()).body).toMatchObject({ side: 'reporter', canReply: true });
    expect(await newsTo(clerk.email)).toEqual([]);

    await clerk.patch(`/reports/${id}`, { contact: { email: 'father@example.org' } });
    expect((await read()).status).toBe(404);
  });
});
