import {
  bodyOf,
  formWith,
  newNumber,
  plainPhoto,
  readText,
  signInByPhone,
  startPortal,
  type TestPortal,
  textsTo,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on' } });
});
afterAll(() => portal.stop());

it('returns a card between two people who have only a phone', async () => {
  const { acme, dataDir } = portal;
  const [owner, finder] = [newNumber(), newNumber()];
  const card = { nameOnDocument: 'Aline Uwase', documentNumber: '1199070012345678' };
  const guestReport = { category: 'document', occurredOn: '2026-01-05' };
  const loss = { ...guestReport, direction: 'lost', properties: card, contact: { phone: owner } };
  const find = {
    ...guestReport,
    direction: 'found',
    place: ['Kigali'],
    contact: { phone: finder },
  };

  const lost = bodyOf(await acme.visitor.post('/guest-reports', loss));
  const form = formWith('photos', [await plainPhoto()], find);
  const found = bodyOf(await acme.visitor.call('POST', '/guest-reports', { form }));
  bodyOf(await acme.staff.patch(`/reports/${lost.id}`, { status: 'open' }));
  bodyOf(await acme.staff.patch(`/reports/${found.id}`, { properties: card }));
  await acme.settle();
  expect(await textsTo(dataDir, owner)).toEqual([]);

  bodyOf(await acme.staff.patch(`/reports/${found.id}`, { status: 'open' }));
  const { text: match } = await readText(dataDir, owner);
  expect(match).toContain(`Something found may be yours (your report ${lost.reference})`);
  const link = await acme.visitor.post('/text-links/open', { key: match.split('#')[1] });
  expect(link.body).toMatchObject({ path: `/reports/${found.id}`, needsSignIn: false });

  const aline = await signInByPhone(dataDir, acme.visitor, owner);
  const claim = bodyOf(await aline.post(`/reports/${found.id}/claims`, { proof: 'Born in Huye' }));
  bodyOf(await acme.staff.post(`/conversations/${claim.id}/decision`, { approve: true }));
  const [, code] = /code (\d+)/.exec((await readText(dataDir, owner, 3)).text);
  expect((await readText(dataDir, finder)).text).toContain('Please bring it to our staff');

  bodyOf(await acme.staff.post(`/reports/${found.id}/handover`, { receiverName: 'Aline', code }));
  expect((await aline.get(`/reports/${lost.id}`)).body).toMatchObject({
    mine: true,
    outcome: 'returned',
  });
  expect((await acme.staff.get('/calls')).body.items).toEqual([]);
});
