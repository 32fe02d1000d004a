import {
  bodyOf,
  readText,
  startPortal,
  type TestPortal,
  textsTo,
  turnOnUssd,
  UssdPhone,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;

beforeAll(async () => {
  portal = await startPortal({ env: { SMS_OUTBOX: 'on' } });
  await turnOnUssd(portal.acme);
});
afterAll(() => portal.stop());

it('returns a card between two people who only dial', async () => {
  const { acme, dataDir } = portal;
  const [owner, finder] = [new UssdPhone(acme), new UssdPhone(acme)];

  await owner.dial(/English/, /Was my document found/, '1 1990 7 0012345 6 78');
  expect(owner.screen).toContain('No found document with this number');
  await owner.answer(/Report it lost/, /National ID/, 'Aline Uwase', /week ago/);
  expect(owner.screen).toContain('Lost: National ID, Aline Uwase, 1 1990 7 0012345 6 78');
  await owner.answer(/Send/);

  await finder.dial(/Ikinyarwanda/, /Natoraguye/, /Indangamuntu/, 'UWASE ALINE');
  await finder.answer('1199070012345678', /Kigali/, /Gasabo/, /Ohereza/);

  const [found, lost] = await acme.staff.listReports('status=pending');
  expect(owner.screen).toBe(
    `END Your report is ${lost.reference}. Staff will review it.\nWe will text you if we find a match.`,
  );
  expect(finder.screen).toContain(found.reference);
  expect(found).toMatchObject({
    direction: 'found',
    place: ['Rwanda', 'Kigali', 'Gasabo'],
    properties: { documentType: 'National ID', nameOnDocument: 'UWASE ALINE' },
    contact: { phone: finder.number },
  });
  expect(await owner.dial(/English/, /Status/)).toContain('waits for staff to review');

  bodyOf(await acme.staff.patch(`/reports/${lost.id}`, { status: 'open' }));
  await acme.settle();
  expect(await textsTo(dataDir, owner.number)).toEqual([]);
  bodyOf(await acme.staff.patch(`/reports/${found.id}`, { status: 'open' }));
  expect((await readText(dataDir, owner.number)).text).toContain('Something found may be yours');

  await owner.dial(/English/, /Was my document found/, '1199070012345678');
  expect(owner.screen).toContain(`1 Claim ${found.reference}, Gasabo, Kigali`);
  await owner.answer(/Claim/, 'Aline Uwase', 'Issued in Huye, torn corner');
  expect(owner.screen).toContain(`END Your claim on ${found.reference} was sent`);

  const [claim] = bodyOf(await acme.staff.get('/conversations?waiting=true')).items;
  expect(claim).toMatchObject({
    sender: { name: 'Aline Uwase', phone: owner.number },
    lostReport: { id: lost.id },
    messages: [{ text: 'Issued in Huye, torn corner' }],
  });
  bodyOf(await acme.staff.post(`/conversations/${claim.id}/decision`, { approve: true }));
  const [, code] = /code (\d+)/.exec((await readText(dataDir, owner.number, 2)).text);
  expect(await owner.dial(/English/, /Status/, /your claim/)).toContain(`Pick-up code ${code}.`);
  expect((await readText(dataDir, finder.number)).text).toContain('Twabonye nyiri');

  bodyOf(await acme.staff.post(`/reports/${found.id}/handover`, { receiverName: 'Aline', code }));
  expect(await owner.dial(/English/, /Status/, /lost/)).toContain('it is back with its owner');
  expect(await finder.dial(/English/, /Status/)).toContain('it is back with its owner');
  expect(await owner.dial(/English/, /Status/, /your claim/)).not.toContain(code);
  expect((await acme.staff.get('/calls')).body.items).toEqual([]);
});
