import {
  addOffice,
  bodyOf,
  BY_ID,
  custodyOf,
  foundDocument,
  idsOf,
  logAt,
  lostItem,
  MAIL_ONLY,
  receive,
  reportAs,
  sendTo,
  startPortal,
  stepsOf,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
let staff: TestPortal['acme']['staff'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
  ({ staff } = acme);
});
afterAll(() => portal.stop());

const twoOffices = async () => [await addOffice(acme.admin), await addOffice(acme.admin)];

const statesOf = ({ lines }) => lines.map(({ state }) => state);
const stockAt = async ({ id }) => bodyOf(await staff.get(`/stock?office=${id}`));

async function twoSent() {
  const [from, to] = await twoOffices();
  const things = [await logAt(staff, from, { keptAt: 'A1' }), await logAt(staff, from)];
  return { from, to, things, transfer: await sendTo(staff, to, things) };
}

it('shows what did not arrive, at both ends, until it does', async () => {
  const { from, to, things, transfer } = await twoSent();
  const [bag, late] = things;
  expect(statesOf(transfer)).toEqual(['in-transit', 'in-transit']);
  expect(await stockAt(to)).toMatchObject({ inStock: 0, incoming: 1, missing: 0 });

  expect(statesOf(await receive(staff, transfer, [bag]))).toEqual(['arrived', 'missing']);
  expect(await reportAs(staff, bag)).toMatchObject({
    officeId: to.id,
    keptAt: '',
    transferId: null,
  });
  expect(await stockAt(from)).toMatchObject({ inStock: 1, missing: 1 });
  expect(await stockAt(to)).toMatchObject({ inStock: 1, incoming: 0, missing: 1 });
  const open = async () => (await staff.get(`/transfers?open=true&office=${to.id}`)).body.items;
  expect(await open()).toMatchObject([{ id: transfer.id, outstanding: 1 }]);

  await receive(staff, transfer, [bag]);
  expect(statesOf(await receive(staff, transfer, things))).toEqual(['arrived', 'arrived']);
  expect(await open()).toEqual([]);
  expect(await stepsOf(staff, bag)).toEqual(['received', 'sent', 'arrived']);
  expect(await custodyOf(staff, late)).toMatchObject([
    { step: 'received', officeId: from.id, actor: expect.stringMatching(/./) },
    { step: 'sent', officeId: from.id, toOfficeId: to.id, batch: { id: transfer.id } },
    { step: 'missing', officeId: from.id },
    { step: 'arrived', fromOfficeId: from.id, officeId: to.id },
  ]);
});

it('lists a transfer at both ends, but as bound for only one', async () => {
  const { from, to, transfer } = await twoSent();
  const listed = async (query: string) =>
    idsOf(bodyOf(await staff.get(`/transfers?${query}`)).items);

  expect(await listed(`office=${from.id}`)).toEqual([transfer.id]);
  expect(await listed(`to=${to.id}`)).toEqual([transfer.id]);
  expect(await listed(`to=${from.id}`)).toEqual([]);
});

it('leaves a thing that has been sent on where it is, when an old arrival is sent again', async () => {
  const { from, things, transfer } = await twoSent();
  await receive(staff, transfer, things);
  await receive(staff, await sendTo(staff, from, things), things);

  expect(statesOf(await receive(staff, transfer, things))).toEqual(['arrived', 'arrived']);
  expect((await reportAs(staff, things[0])).officeId).toBe(from.id);
});

it('ends for what turns up elsewhere, or is written off', async () => {
  const { from, things, transfer } = await twoSent();
  await receive(staff, transfer, []);

  bodyOf(await staff.post('/shelvings', { reportIds: [things[0].id], officeId: from.id }));
  bodyOf(
    await staff.patch(`/reports/${things[1].id}`, { status: 'resolved', outcome: 'withdrawn' }),
  );

  const { body } = await staff.get(`/transfers/${transfer.id}`);
  expect([statesOf(body), body.outstanding]).toEqual([['elsewhere', 'closed'], 0]);
  expect((await reportAs(staff, things[0])).keptAt).toBe('A1');
  expect((await stepsOf(staff, things[1])).at(-1)).toBe('written-off');
});

it('lets nobody hand over, dispose of or send what is on its way', async () => {
  const { to, things } = await twoSent();
  const { id } = things[0];

  for (const answer of [
    await staff.post(`/reports/${id}/handover`, BY_ID),
    await staff.patch(`/reports/${id}`, { status: 'resolved' }),
    await staff.post('/disposals', { reportIds: [id], destination: 'police' }),
    await staff.post('/transfers', { reportIds: [id], toOfficeId: to.id }),
  ])
    expect(answer.body.code).toBe('in_transit');
  expect((await staff.get(`/reports/${id}/outcomes`)).body.outcomes).toEqual(['withdrawn']);
});

it('sends all or none, and names what is in the way', async () => {
  const [from, to] = await twoOffices();
  const here = [await logAt(staff, from), await logAt(staff, from)];
  const [there, loss] = [await logAt(staff, to), await staff.postReport(lostItem())];
  const send = async (things, office = to) =>
    (await staff.post('/transfers', { reportIds: idsOf(things), toOfficeId: office.id })).body;

  expect(await send([there, ...here])).toMatchObject({
    code: 'mixed_offices',
    params: { references: there.reference },
  });
  expect((await send([...here, loss])).code).toBe('not_in_stock');
  expect((await send(here, from)).errors.toOfficeId.code).toBe('already_there');
  expect(await stepsOf(staff, here[0])).toEqual(['received']);

  const transfer = await send([...here, here[0]]);
  expect(transfer.count).toBe(2);
  const stray = await staff.post(`/transfers/${transfer.id}/receive`, { reportIds: [there.id] });
  expect(stray.body.code).toBe('not_on_manifest');
});

it('is made once for one key, and by only one of two clerks', async () => {
  const [from, to] = await twoOffices();
  const bodyFor = async () => ({ reportIds: [(await logAt(staff, from)).id], toOfficeId: to.id });
  const send = (json) =>
    staff.call('POST', '/transfers', { json, headers: { 'idempotency-key': from.id } });
  const json = await bodyFor();

  const [first, again] = await Promise.all([send(json), send(json)]);
  expect([again.status, again.body.id]).toEqual([201, first.body.id]);
  const other = await bodyFor();
  expect((await send(other)).body.code).toBe('idempotency_key_reused');

  const both = await Promise.all([staff, acme.admin].map((one) => one.post('/transfers', other)));
  expect(both.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  expect(both.find(({ status }) => status === 201).body.number).toBe(first.body.number + 1);
});

it('prints no document number, even one that was typed into a name', async () => {
  const [from, to] = await twoOffices();
  const { properties } = foundDocument();
  const nameOnDocument = `Jean ${String(properties.documentNumber)}`;
  const card = await staff.postReport(
    foundDocument({ officeId: from.id, properties: { ...properties, nameOnDocument } }),
  );

  expect(JSON.stringify(await sendTo(staff, to, [card]))).not.toContain(properties.documentNumber);
});
