import {
  type ApiClient,
  foundPerson,
  lostItem,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const MESSAGE = {
  name: 'Keza',
  email: 'keza@example.org',
  phone: '0788123456',
  text: 'I saw it <b>here</b>',
};

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: { RATE_LIMITS: 'on' } });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const items = async (client: ApiClient, path: string) => (await client.get(path)).body.items;

describe('a message', () => {
  it('reaches staff, who can search and delete it', async () => {
    const { id } = (await acme.visitor.post('/messages', MESSAGE)).body;
    await acme.visitor.post('/messages', { ...MESSAGE, name: 'Aline', text: 'Opening hours?' });

    expect(await items(acme.staff, '/messages?q=saw')).toMatchObject([
      { ...MESSAGE, id, report: null, canForward: false },
    ]);
    expect(await items(acme.staff, '/messages?sort=name')).toMatchObject([
      { name: 'Aline' },
      { name: 'Keza' },
    ]);
    expect((await acme.staff.post(`/messages/${id}/forward`)).body.code).toBe('no_reporter');
    await acme.staff.delete(`/messages/${id}`);
    expect(await items(acme.staff, '/messages?q=saw')).toEqual([]);
  });

  it('needs a name, an address and a text, and a report that its sender may see', async () => {
    const { id: reportId } = await acme.user.postReport(foundPerson());

    expect(Object.keys((await acme.visitor.post('/messages', {})).body.errors)).toEqual([
      'name',
      'email',
      'text',
    ]);
    expect((await acme.visitor.post('/messages', { ...MESSAGE, reportId })).status).toBe(404);
    expect((await portal.globex.admin.post('/messages', { ...MESSAGE, reportId })).status).toBe(
      404,
    );
  });

  it('reaches a reporter only through staff, once, and without the sender’s address', async () => {
    const reporter = await acme.signUp();
    const { id: reportId } = await reporter.postReport(lostItem());
    const { id } = (await acme.visitor.post('/messages', { ...MESSAGE, reportId })).body;
    expect(await items(reporter, '/me/messages')).toEqual([]);

    await Promise.all(
      [acme.staff, acme.admin].map((client) => client.post(`/messages/${id}/forward`)),
    );

    const { body, bytes } = await reporter.get('/me/messages');
    expect(body.items).toMatchObject([
      { text: MESSAGE.text, report: { id: reportId, title: 'Umbrella' } },
    ]);
    expect(bytes.toString()).not.toMatch(/keza@|0788/);
    expect(await items(reporter, '/notifications')).toMatchObject([{ kind: 'message-forwarded' }]);
    expect(await items(acme.user, '/me/messages')).toEqual([]);
  });

  it('is limited for one sender, and not for their neighbours', async () => {
    const send = (email: string) => acme.visitor.post('/messages', { ...MESSAGE, email });
    const answers = await Promise.all(Array.from({ length: 11 }, () => send('eager@example.org')));

    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await send('calm@example.org')).status).toBe(201);
  });
});

describe('notifications', () => {
  it('tell staff what the public did, and a reporter what staff decided', async () => {
    const { user, staff, admin, visitor } = portal.globex;
    const kinds = async (client: ApiClient) =>
      (await items(client, '/notifications')).map(({ kind }: { kind: string }) => kind);

    const found = await user.postReport(foundPerson());
    const item = await user.postReport(lostItem());
    await admin.postReport(lostItem());
    await visitor.post('/messages', MESSAGE);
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
      [],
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
});
