import { type ApiClient, MAIL_ONLY, startPortal, type TestPortal } from '@reunion/testing/portal';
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
  portal = await startPortal({ env: { ...MAIL_ONLY, RATE_LIMITS: 'on' } });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const items = async (client: ApiClient, path: string) => (await client.get(path)).body.items;

describe('a message', () => {
  it('reaches staff, who can search and delete it', async () => {
    const { id } = (await acme.visitor.post('/messages', MESSAGE)).body;
    await acme.visitor.post('/messages', { ...MESSAGE, name: 'Aline', text: 'Opening hours?' });

    expect(await items(acme.staff, '/messages?q=saw')).toMatchObject([{ ...MESSAGE, id }]);
    expect(await items(acme.staff, '/messages?sort=name')).toMatchObject([
      { name: 'Aline' },
      { name: 'Keza' },
    ]);
    await acme.staff.delete(`/messages/${id}`);
    expect(await items(acme.staff, '/messages?q=saw')).toEqual([]);
  });

  it('needs a name, a text, and an address or a number', async () => {
    const send = (more: object) =>
      acme.visitor.post('/messages', { name: 'Keza', text: 'Hello', ...more });

    const { errors } = (await acme.visitor.post('/messages', {})).body;
    expect(Object.keys(errors).toSorted()).toEqual(['email', 'name', 'text']);
    expect((await send({ phone: 'none' })).body.errors.email.code).toBe('email_required');
    expect((await send({ email: 'keza@' })).body.errors.email.code).toBe('email_invalid');
    expect((await send({ email: '', phone: '0788 123 456' })).status).toBe(201);
  });

  it('is limited for one sender, and not for their neighbours', async () => {
    const send = (email: string) => acme.visitor.post('/messages', { ...MESSAGE, email });
    const answers = await Promise.all(Array.from({ length: 11 }, () => send('eager@example.org')));

    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await send('calm@example.org')).status).toBe(201);
  });
});
