import { addDays, todayIn } from '@reunion/contracts';
import {
  addOffice,
  bodyOf,
  BY_ID,
  claim,
  custodyOf,
  foundDocument,
  foundItem,
  idsOf,
  logAt,
  lostItem,
  MAIL_ONLY,
  reportAs,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { ageReports } from '../../data/retention/age-reports.ts';
import { findTenants } from '../../model/find-tenants.ts';
import { clock, DAY } from '../../platform/clock.ts';
import { systemScope } from '../../platform/context.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
let staff: TestPortal['acme']['staff'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
  ({ staff } = acme);
});
afterAll(() => portal.stop());
afterEach(() => vi.restoreAllMocks());

const daysAgo = (days) => addDays(todayIn('Africa/Kigali'), -days);
const dispose = (things, more = {}) =>
  staff.post('/disposals', { reportIds: idsOf(things), destination: 'charity', ...more });
const disposeAlone = ({ id }, more = {}) =>
  staff.patch(`/reports/${id}`, { status: 'resolved', outcome: 'disposed', ...more });
const dueAt = ({ id }, more = '') => staff.listReports(`due=true&office=${id}${more}`);

describe('the queue', () => {
  it('holds what has had its category’s time since it was found, whether shown or hidden', async () => {
    const office = await addOffice(acme.admin);
    const { body: documents } = await acme.admin.get('/categories/document');
    bodyOf(await acme.admin.put('/categories/document', { ...documents, holdDays: 90 }));
    const card = (days) =>
      staff.postReport(foundDocument({ officeId: office.id, occurredOn: daysAgo(days) }));
    const [, oldCard] = [await card(89), await card(90)];
    const young = await logAt(staff, office, { occurredOn: daysAgo(59) });
    const hidden = await logAt(staff, office, { occurredOn: daysAgo(60) });
    bodyOf(await staff.patch(`/reports/${hidden.id}`, { status: 'hidden' }));
    bodyOf(await staff.post(`/reports/${(await logAt(staff, office)).id}/handover`, BY_ID));
    await staff.postReport(lostItem({ officeId: office.id }));

    expect(young.dueOn).toBe(daysAgo(-1));
    expect(idsOf(await dueAt(office))).toEqual([hidden.id, oldCard.id]);
    expect(idsOf(await dueAt(office, '&q=umbrella'))).toEqual([hidden.id]);
    expect(idsOf(await dueAt(office, '&sort=occurredOn&order=asc'))).toEqual([
      oldCard.id,
      hidden.id,
    ]);
    expect((await staff.get(`/stock?office=${office.id}`)).body).toMatchObject({
      inStock: 4,
      due: 2,
    });
  });

  it('keeps a holding time that an edit of the category does not mention', async () => {
    const { body } = await portal.globex.admin.get('/categories/item');
    const edited = bodyOf(
      await portal.globex.admin.put('/categories/item', { ...body, holdDays: 30 }),
    );
    const again = { ...edited, holdDays: undefined, name: 'Thing' };

    expect((await portal.globex.admin.put('/categories/item', again)).body.holdDays).toBe(30);
  });

  it('is the only way out for what an office holds, however old', async () => {
    const held = await logAt(staff, await addOffice(acme.admin));
    const loose = await acme.user.postReport(foundItem());
    for (const days of [400, 410]) {
      vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + days * DAY));
      await ageReports(
        systemScope(
          portal.platform,
          (await findTenants(portal.platform)).find(({ id }) => id === acme.id),
        ),
      );
    }
    vi.restoreAllMocks();

    expect((await reportAs(staff, loose)).status).toBe('expired');
    expect(await reportAs(staff, held)).toMatchObject({ status: 'open', expiresAt: null });
  });
});

describe('a disposal', () => {
  it('closes a batch with what is inside, and keeps its list', async () => {
    const office = await addOffice(acme.admin);
    const things = [await logAt(staff, office), await logAt(staff, office)];
    const card = await staff.postReport(foundDocument({ containerId: things[0].id }));

    const { status, body } = await dispose(things, { recipient: 'A shelter' });

    expect(status).toBe(201);
    expect(body).toMatchObject({ count: 3, officeId: office.id, recipient: 'A shelter' });
    expect(body.lines.map(({ thing }) => thing.outcome)).toEqual(Array(3).fill('disposed'));
    expect((await custodyOf(staff, card)).at(-1)).toMatchObject({
      step: 'disposed',
      batch: { kind: 'disposal', number: body.number },
    });
    expect((await dispose(things)).body.code).toBe('not_in_stock');

    bodyOf(await staff.patch(`/reports/${things[1].id}`, { status: 'open' }));
    const { lines } = (await staff.get(`/disposals/${body.id}`)).body;
    expect(lines.filter(({ undone }) => undone).map(({ thing }) => thing.id)).toEqual([
      things[1].id,
    ]);
  });

  it('takes nothing if one thing is claimed or matched, by this way or any other', async () => {
    const office = await addOffice(acme.admin);
    const [free, claimed, matched] = await Promise.all([1, 2, 3].map(() => logAt(staff, office)));
    await claim(acme.user, claimed);
    bodyOf(
      await staff.post('/matches', {
        lostId: (await acme.user.postReport(lostItem())).id,
        foundId: matched.id,
      }),
    );

    for (const wanted of [claimed, matched]) {
      expect(await dispose([free, wanted])).toMatchObject({
        status: 409,
        body: { code: 'spoken_for', params: { reportIds: wanted.id } },
      });
      expect((await disposeAlone(wanted)).body.code).toBe('spoken_for');
      expect((await disposeAlone(wanted, { officeId: null })).body.code).toBe('spoken_for');
    }
    expect(idsOf((await dueAt(office)).filter(({ spokenFor }) => !spokenFor))).toEqual([free.id]);
  });

  it('is not held up by the match of a loss that was deleted', async () => {
    const found = await logAt(staff, await addOffice(acme.admin));
    const lost = await acme.user.postReport(lostItem({ properties: { title: 'Tuba' } }));
    bodyOf(await staff.post('/matches', { lostId: lost.id, foundId: found.id }));
    bodyOf(await acme.user.patch(`/reports/${lost.id}`, { status: 'resolved' }));
    bodyOf(await acme.user.call('DELETE', `/reports/${lost.id}`));

    expect((await dispose([found])).status).toBe(201);
  });

  it('lists nothing that a stocktake did not find, until someone shelves it', async () => {
    const office = await addOffice(acme.admin);
    const thing = await logAt(staff, office);
    bodyOf(await staff.post('/stocktakes', { officeId: office.id, reportIds: [] }));

    for (const answer of [await dispose([thing]), await disposeAlone(thing)])
      expect(answer.body.code).toBe('not_seen');
    bodyOf(await staff.post('/shelvings', { officeId: office.id, reportIds: [thing.id] }));
    expect((await dispose([thing])).status).toBe(201);
  });

  it('keeps the office that a thing left from, also once its report is hidden', async () => {
    const [office, other] = [await addOffice(acme.admin), await addOffice(acme.admin)];
    const thing = await logAt(staff, office);
    bodyOf(await dispose([thing]));
    bodyOf(await staff.patch(`/reports/${thing.id}`, { status: 'hidden' }));

    const moved = await staff.patch(`/reports/${thing.id}`, { officeId: other.id });
    expect(moved.body.code).toBe('report_closed');
  });

  it('waits for staff to reject a strong suggestion', async () => {
    const { staff: clerk, admin, user } = portal.globex;
    await portal.startWorker({ WORKER_LANES: '' });
    const card = await clerk.postReport(foundDocument({ officeId: (await addOffice(admin)).id }));
    await user.postReport(foundDocument({ direction: 'lost' }));
    await portal.globex.settle();
    await portal.startWorker();
    const body = { reportIds: [card.id], destination: 'issuer' };

    expect((await clerk.post('/disposals', body)).body.code).toBe('spoken_for');
    const [match] = (await clerk.get(`/reports/${card.id}/matches`)).body.items;
    bodyOf(await clerk.post(`/matches/${match.id}/reject`));
    expect((await clerk.post('/disposals', body)).status).toBe(201);
  });

  it('needs a reason for what is not due, also if that is inside something that is', async () => {
    const bag = await logAt(staff, await addOffice(acme.admin));
    const card = await staff.postReport(
      foundDocument({ containerId: bag.id, occurredOn: daysAgo(1) }),
    );

    expect((await dispose([bag])).body).toMatchObject({
      code: 'not_due',
      params: { reportIds: card.id },
    });
    expect((await dispose([bag], { earlyReason: 'Mouldy' })).body.earlyReason).toBe('Mouldy');
  });

  it('forgets the finder who took a thing, when that is erased', async () => {
    const thing = await logAt(staff, await addOffice(acme.admin));
    const { id } = bodyOf(await dispose([thing], { destination: 'finder', recipient: 'Keza' }));

    bodyOf(await acme.admin.post(`/reports/${thing.id}/erase`));

    expect((await staff.get(`/disposals/${id}`)).body).toMatchObject({
      recipient: '',
      count: 1,
      lines: [],
    });
  });
});
