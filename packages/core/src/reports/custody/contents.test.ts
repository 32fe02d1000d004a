import {
  addOffice,
  bodyOf,
  BY_ID,
  claim,
  foundDocument,
  foundItem,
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

async function bagWithCard() {
  const [here, there] = await twoOffices();
  const bag = await logAt(staff, here, { keptAt: 'B2' });
  return { here, there, bag, card: await staff.postReport(foundDocument({ containerId: bag.id })) };
}

const patch = ({ id }, changes) => staff.patch(`/reports/${id}`, changes);

it('is where its bag is, and goes where that goes', async () => {
  const { here, there, bag, card } = await bagWithCard();
  expect(card).toMatchObject({ officeId: here.id, keptAt: 'B2' });
  expect(idsOf(await staff.listReports(`container=${bag.id}`))).toEqual([card.id]);

  const transfer = await sendTo(staff, there, [bag]);
  expect(transfer.lines.map(({ thing }) => thing.id)).toEqual([bag.id, card.id]);
  await receive(staff, transfer, [card, bag]);
  bodyOf(await patch(bag, { keptAt: 'C1' }));

  expect(await reportAs(staff, card)).toMatchObject({ officeId: there.id, keptAt: 'C1' });
  expect(await stepsOf(staff, card)).toEqual(['received', 'sent', 'arrived', 'shelved']);
});

it('goes nowhere alone until it is taken out', async () => {
  const { there, bag, card } = await bagWithCard();
  const alone = { reportIds: [card.id], toOfficeId: there.id };

  expect((await staff.post('/transfers', alone)).body.code).toBe('inside_container');
  expect((await patch(card, { keptAt: 'Safe' })).body.code).toBe('inside_container');
  bodyOf(await patch(card, { containerId: null, keptAt: 'Safe' }));
  bodyOf(await patch(bag, { status: 'resolved' }));

  expect(await reportAs(staff, card)).toMatchObject({ status: 'open', keptAt: 'Safe' });
});

it('closes and reopens with its bag, and stays hidden if it was', async () => {
  const { bag, card } = await bagWithCard();
  const hidden = await staff.postReport(foundDocument({ containerId: bag.id }));
  bodyOf(await patch(hidden, { status: 'hidden' }));

  bodyOf(await staff.post(`/reports/${bag.id}/handover`, BY_ID));
  expect(await reportAs(staff, card)).toMatchObject({ outcome: 'returned', containerId: bag.id });
  bodyOf(await patch(bag, { status: 'open' }));

  expect(await reportAs(staff, card)).toMatchObject({ status: 'open', containerId: bag.id });
  expect(await reportAs(staff, hidden)).toMatchObject({ status: 'hidden', containerId: bag.id });
  for (const inside of [card, hidden])
    expect(await stepsOf(staff, inside)).toEqual(['received', 'returned', 'reinstated']);
});

it('is out of the bag once it is returned alone, or the bag’s report is deleted', async () => {
  const { here, bag, card } = await bagWithCard();
  const other = await staff.postReport(foundDocument({ containerId: bag.id }));

  bodyOf(await staff.post(`/reports/${card.id}/handover`, BY_ID));
  expect((await reportAs(staff, card)).containerId).toBeNull();
  expect((await reportAs(staff, bag)).status).toBe('open');
  bodyOf(await staff.delete(`/reports/${bag.id}`));

  expect(await reportAs(staff, other)).toMatchObject({ containerId: null, officeId: here.id });
  expect(await stepsOf(staff, other)).toEqual(['received']);
});

it('keeps its bag from being disposed of or given away while someone waits for it', async () => {
  const { bag, card } = await bagWithCard();
  const path = await claim(acme.user, card);

  const disposal = await staff.post('/disposals', { reportIds: [bag.id], destination: 'charity' });
  expect(disposal.body.code).toBe('spoken_for');
  bodyOf(await staff.post(`${path}/decision`, { approve: true }));
  expect((await patch(bag, { status: 'resolved' })).body).toMatchObject({
    code: 'contents_spoken_for',
    params: { references: card.reference },
  });
});

it('is one deep, and only in a found item that staff have', async () => {
  const { here, bag, card } = await bagWithCard();
  const [box, atHome] = [await logAt(staff, here), await acme.user.postReport(foundItem())];
  const issueOf = async (inside, { id }) =>
    (await patch(inside, { containerId: id })).body.errors.containerId.code;

  expect(await issueOf(bag, box)).toBe('cannot_be_inside');
  expect(await issueOf(box, box)).toBe('cannot_be_inside');
  expect(await issueOf(await staff.postReport(lostItem()), box)).toBe('cannot_be_inside');
  expect(await issueOf(box, card)).toBe('not_a_container');
  expect(await issueOf(box, atHome)).toBe('not_a_container');
});

it('publishes nothing that waits for review when its bag is reopened', async () => {
  const contact = { phone: '0788123456' };
  const inside = bodyOf(await acme.visitor.post('/guest-reports', foundItem({ contact })));
  const bag = await logAt(staff, await addOffice(acme.admin));
  bodyOf(await staff.patch(`/reports/${inside.id}`, { containerId: bag.id }));
  bodyOf(await staff.post(`/reports/${bag.id}/handover`, BY_ID));
  bodyOf(await staff.patch(`/reports/${bag.id}`, { status: 'open' }));

  expect((await reportAs(staff, inside)).status).toBe('pending');
});
