import {
  allTexts,
  bodyOf,
  callsAbout,
  dryRun,
  foundItem,
  lostItem,
  newNumber,
  readText,
  startPortal,
  type TestPortal,
  TestTenant,
  textsTo,
} from '@reunion/testing/portal';
import pLimit from 'p-limit';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { clock, DAY } from '../platform/clock.ts';

async function confirmMatch({ admin }: TestTenant, phone: string) {
  const lost = await admin.postReport(lostItem({ contact: { phone } }));
  const found = await admin.postReport(foundItem());
  const pair = { lostId: lost.id, foundId: found.id };
  const { told } = await dryRun(admin, { action: 'confirm-match', ...pair });
  bodyOf(await admin.post('/matches', pair));
  return { lost, channels: told[0].channels };
}

const setBudget = async ({ admin }: TestTenant, dailyBudget: number, countries = ['RW']) =>
  bodyOf(await admin.put('/tenant/texts', { countries, dailyBudget }));

describe('with no other limit than the budget', () => {
  let portal: TestPortal;
  beforeAll(async () => {
    portal = await startPortal({ env: { SMS_OUTBOX: 'on' }, plugins: [] });
  });
  afterAll(() => portal.stop());

  it('sends none of a burst of 1,000 codes abroad, keeps to the budget, and still sends news', async () => {
    const { acme, globex, dataDir } = portal;
    const abroad = ['+3361234', '+4474001', '+25571234', '+25671234', '+1876210', '+88161234'];
    const numbers = Array.from({ length: 1000 }, (_, at) =>
      at % 2 ? newNumber() : `${abroad[(at / 2) % abroad.length]}${1000 + at}`,
    );

    const statuses = await pLimit(40).map(
      numbers,
      async (phone) => (await acme.visitor.post('/phone-codes', { phone })).status,
    );
    await acme.settle();
    const count = (wanted: number) => statuses.filter((status) => status === wanted).length;
    expect([202, 422, 429].map(count)).toEqual([250, 500, 250]);
    expect((await allTexts(dataDir)).map(({ to }) => to.slice(0, 6))).toEqual(
      Array(250).fill('+25078'),
    );

    const owner = newNumber();
    await confirmMatch(acme, owner);
    await readText(dataDir, owner);
    expect(bodyOf(await acme.admin.get('/tenant/texts'))).toMatchObject({
      dailyBudget: 500,
      codeBudget: 250,
      takesCodes: false,
      usedToday: { codes: 250, news: 1 },
    });
    expect((await globex.visitor.post('/phone-codes', { phone: owner })).status).toBe(202);
  }, 300_000);

  it('texts one number ten codes a day', async () => {
    const phone = newNumber();
    const answers = await Promise.all(
      Array.from({ length: 14 }, () => portal.globex.visitor.post('/phone-codes', { phone })),
    );
    await portal.globex.settle();

    expect(await textsTo(portal.dataDir, phone)).toHaveLength(10);
    const refusals = answers.filter(({ status }) => status === 429);
    expect(refusals.map(({ headers }) => Number(headers['retry-after']) > 80_000)).toEqual(
      Array(4).fill(true),
    );
  });

  it('turns news past the budget into a call, says so beforehand, and starts again the next day', async () => {
    const tenant = await TestTenant.create(portal, 'thrifty');
    await setBudget(tenant, 1);
    expect((await confirmMatch(tenant, newNumber())).channels).toEqual(['text']);
    await tenant.settle();

    const phone = newNumber();
    const { lost, channels } = await confirmMatch(tenant, phone);
    await tenant.settle();
    expect([channels, await textsTo(portal.dataDir, phone)]).toEqual([['call'], []]);
    expect(await callsAbout(tenant.admin, lost)).toMatchObject([{ phone }]);
    expect(bodyOf(await tenant.admin.get('/texts')).items[0]).toMatchObject({ failure: 'budget' });

    vi.spyOn(clock, 'now').mockReturnValue(new Date(Date.now() + DAY));
    expect((await confirmMatch(tenant, newNumber())).channels).toEqual(['text']);
    await tenant.settle();
  });

  it('holds when more news is queued than the budget has room for', async () => {
    const tenant = await TestTenant.create(portal, 'queued');
    await setBudget(tenant, 2);
    await portal.stopWorker();
    for (let count = 0; count < 5; count++) await confirmMatch(tenant, newNumber());
    await portal.startWorker();
    await tenant.settle();

    expect(bodyOf(await tenant.admin.get('/tenant/texts')).usedToday.news).toBe(2);
    expect(bodyOf(await tenant.admin.get('/calls')).items).toHaveLength(3);
  });

  it('keeps a fifth for decisions, whatever tips and codes strangers cause', async () => {
    const tenant = await TestTenant.create(portal, 'flooded');
    await setBudget(tenant, 5);
    const { id } = await tenant.admin.postReport(
      lostItem({ properties: { title: 'Drum' }, contact: { phone: newNumber() } }),
    );
    for (let count = 0; count < 5; count++)
      bodyOf(await tenant.visitor.post(`/reports/${id}/tips`, { text: 'Seen at the market' }));
    await tenant.settle();

    expect((await tenant.visitor.post('/phone-codes', { phone: newNumber() })).status).toBe(429);
    expect((await confirmMatch(tenant, newNumber())).channels).toEqual(['text']);
  });

  it('texts another country once the admin allows it', async () => {
    const tenant = await TestTenant.create(portal, 'border');
    const phone = '+256712345678';
    expect((await confirmMatch(tenant, phone)).channels).toEqual(['call']);

    await setBudget(tenant, 10, ['RW', 'ug']);
    expect((await confirmMatch(tenant, phone)).channels).toEqual(['text']);
    expect(
      (await tenant.admin.put('/tenant/texts', { countries: ['XX'], dailyBudget: 1 })).status,
    ).toBe(422);
  });
});

describe('by default', () => {
  let portal: TestPortal;
  beforeAll(async () => {
    portal = await startPortal({ env: { RATE_LIMITS: 'on' }, plugins: [] });
  });
  afterAll(() => portal.stop());

  it('a portal without a gateway offers no sign-in by phone, and claims to send nothing', async () => {
    const { acme } = portal;
    const phone = newNumber();

    expect(bodyOf(await acme.visitor.get('/site')).sendsTexts).toBe(false);
    expect((await acme.visitor.post('/phone-codes', { phone })).body.code).toBe('texts_off');
    expect((await acme.admin.post('/texts/tests', { phone })).body.code).toBe('texts_off');
    expect((await confirmMatch(acme, phone)).channels).toEqual(['call']);
    expect(await allTexts(portal.dataDir)).toEqual([]);
  });

  it('one network gets five codes a day for a number, which leaves its owner the rest', async () => {
    portal.platform.config.SMS_OUTBOX = true;
    const phone = newNumber();
    const statuses = [];
    for (let count = 0; count < 6; count++)
      statuses.push((await portal.globex.visitor.post('/phone-codes', { phone })).status);

    expect(statuses).toEqual([202, 202, 202, 202, 202, 429]);
  });
});
