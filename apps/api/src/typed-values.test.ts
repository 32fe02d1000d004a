import {
  bodyOf,
  lostItem,
  MAIL_ONLY,
  PASSWORD,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let reportId: string;
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  reportId = (await portal.acme.user.postReport(lostItem())).id;
});
afterAll(() => portal.stop());

const admin = { email: 'admin@example.org', password: PASSWORD, firstName: 'A', lastName: 'B' };

describe('a phone number', () => {
  const office = (phone: string) => portal.acme.admin.patch('/tenant', { contact: { phone } });
  const tip = (phone: string) =>
    portal.acme.visitor.post(`/reports/${reportId}/tips`, { text: 'I saw it', phone });
  const message = (phone: string) =>
    portal.acme.visitor.post('/messages', { name: 'Keza', email: admin.email, text: 'Hi', phone });

  it.each(['abc', 'abc123', '+'])('%j is refused wherever one is asked for', async (phone) => {
    const { acme, operator } = portal;
    const contact = { phone };
    const emergencyNumbers = [{ service: 'police', number: phone }];

    for (const [field, { body }] of [
      ['contact.phone', await office(phone)],
      ['emergencyNumbers.0.number', await acme.admin.patch('/tenant', { emergencyNumbers })],
      ['phone', await tip(phone)],
      ['phone', await message(phone)],
      ['contact.phone', await acme.user.post('/reports', lostItem({ contact }))],
      ['contact.phone', await acme.user.patch(`/reports/${reportId}`, { contact })],
      ['contact.phone', await acme.visitor.post('/guest-reports', lostItem({ contact }))],
      [
        'settings.contact.phone',
        await operator.post('/tenants', { slug: 'x1', name: 'X', admin, settings: { contact } }),
      ],
    ] as const) {
      expect(body.errors).toMatchObject({ [field]: { code: 'phone_invalid' } });
    }
  });

  it.each(['', '+250 788 123 456', '0788123456 / 0722123456 (WhatsApp)'])(
    '%j is taken where a person will dial it',
    async (phone) => {
      expect(bodyOf(await office(phone)).contact.phone).toBe(phone);
      expect([(await tip(phone)).status, (await message(phone)).status]).toEqual([201, 201]);
    },
  );

  it.each(['3030', '3030 (free)', '112 / 116', '*182#'])(
    'may be %j for an office',
    async (code) => {
      expect(bodyOf(await office(code)).contact.phone).toBe(code);
    },
  );
});

it('reads the subdomain "KGL " as kgl', async () => {
  const { operator } = portal;

  expect(bodyOf(await operator.post('/tenants', { slug: 'KGL ', name: 'K', admin })).slug).toBe(
    'kgl',
  );
  expect(bodyOf(await operator.get('/subdomains?slug=Kgl%20')).standing).toBe('taken');
  expect(bodyOf(await operator.get('/subdomains?slug=WWW')).standing).toBe('reserved');
});
