import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { MatchView, OfficeView } from '@reunion/contracts';
import { DEMO_PASSWORD, demoAddress } from '@reunion/contracts/demo';
import {
  ApiClient,
  bodyOf,
  BY_ID,
  GUARDIAN,
  mailsTo,
  partnerMatches,
  type PortalProcess,
  reportAs,
  searchByPhoto,
  settle,
  sightingsOf,
  startPortalProcess,
} from '@reunion/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const { TEST_MODELS_DIR = '' } = process.env;
const SLUGS = ['demo', 'lakeside'];
const DAY = 24 * 60 * 60 * 1000;

let portal: PortalProcess;
const visitorOf = (slug: string) => new ApiClient(portal.port, `${slug}.localhost`);
const adminOf = (slug: string) => visitorOf(slug).signIn(demoAddress('admin', slug), DEMO_PASSWORD);
const samples = async () =>
  (await visitorOf('demo').get('/plugins/face-search/samples')).body.items;

/** One portal's job can leave another for its partner, so each is waited for twice. */
async function settleBoth() {
  const admins = await Promise.all(SLUGS.map(adminOf));
  for (const admin of [...admins, ...admins]) await settle(admin, 90_000);
}

function withDemo(env: Record<string, string>) {
  beforeAll(async () => {
    portal = await startPortalProcess({ DEMO: 'on', ...env });
    await settleBoth();
  }, 240_000);
  afterAll(() => portal.stop());
}

function itTellsPortraitsApart(engine: RegExp) {
  it('finds each drawn person by another picture, and nobody for the stranger', async () => {
    const found = [];
    for (const { name, jpeg } of await samples()) {
      const { model, faces } = await searchByPhoto(visitorOf('demo'), Buffer.from(jpeg, 'base64'));
      expect(model).toMatch(engine);
      expect(faces).toHaveLength(1);
      found.push([name, ...faces[0]!.candidates.map((one) => `${one.report.title}: ${one.band}`)]);
    }

    expect(found).toEqual([
      ['Thérèse', 'Thérèse Uwimana: strong'],
      ['Célestin', 'Célestin Bizimana: strong'],
      ['Sandrine', 'Sandrine Mukamana: strong'],
      [null],
    ]);
  });
}

function itHasAChildAtThePartner() {
  it('has an urgent search for a child, whom the coach company has', async () => {
    const [hillside, lakeside] = [await adminOf('demo'), await adminOf('lakeside')];
    const waiting = await partnerMatches(hillside);

    expect(waiting).toMatchObject([
      { partner: 'lakeside', band: 'strong', referrals: [], report: { title: 'Ganza Iradukunda' } },
    ]);
    expect(await partnerMatches(lakeside)).toMatchObject([
      { id: waiting[0]!.id, report: { title: '', audience: 'staff', condition: 'well' } },
    ]);
    const { report, reasons } = waiting[0]!;
    expect(reasons).toContain('The faces in the photos are very alike');
    expect(bodyOf(await hillside.get(`/reports/${report.id}/case`))).toMatchObject({
      report: { urgent: true, consent: { relationship: 'Mother' } },
      owner: { name: 'Demo Staff' },
      nextAction: { text: expect.stringContaining('referral') },
      overdue: false,
      alert: { place: ['Rwanda', 'Kigali', 'Nyarugenge'] },
    });
    expect(await sightingsOf(hillside, report)).toMatchObject([
      { state: 'unverified', face: 'strong' },
      { state: 'verified', face: null },
    ]);
  });
}

describe('the demo', () => {
  withDemo({});

  it.for(SLUGS)('gives %s months of fictional history, in order', async (slug) => {
    const admin = await adminOf(slug);
    const reports = await admin.listReports();
    const times = reports.map(({ createdAt }) => Date.parse(createdAt));
    const { days, totals } = (await admin.get('/statistics?days=120')).body;
    const returns = days.filter((day: { returned: number }) => day.returned > 0);

    expect(reports.filter(({ comment }) => !comment.includes('Fictional'))).toEqual([]);
    expect(times).toEqual(times.toSorted((a, b) => b - a));
    expect(times[0]).toBeLessThan(Date.now());
    expect(times.at(-1)).toBeLessThan(Date.now() - 90 * DAY);
    expect(totals.returned).toBeGreaterThan(10);
    expect(returns.length).toBeGreaterThan(8);
    for (const { id, createdAt, occurredOn, expiresAt, outcome, subject, direction } of reports) {
      expect(occurredOn).toBe(createdAt.slice(0, 10));
      expect(Date.parse(expiresAt ?? '9999')).toBeGreaterThan(Date.now() + 30 * DAY);
      if (outcome !== 'returned' || subject === 'person' || direction === 'lost') continue;

      const { receipt } = (await admin.get(`/reports/${id}/handover`)).body;
      expect(Date.parse(receipt.createdAt)).toBeGreaterThan(Date.parse(createdAt));
      expect(Date.parse(receipt.createdAt)).toBeLessThan(Date.now());
    }
  });

  it('leaves work on the desk, and has sent nothing but the worker’s news of the child', async () => {
    expect((await (await adminOf('demo')).get('/desk')).body).toMatchObject({
      reports: 2,
      matches: 2,
      claims: 1,
      flags: 1,
      calls: 0,
      urgent: 0,
      sightings: 1,
      partners: 1,
    });
    const mails = await Promise.all(
      SLUGS.flatMap((slug) =>
        (['staff', 'admin'] as const).map((role) =>
          mailsTo(portal.dataDir, demoAddress(role, slug)),
        ),
      ),
    ).then((ofEach) => ofEach.flat());
    for (const { subject } of mails)
      expect(subject).toMatch(/^There is a possible match at a partner/);
    expect(readdirSync(join(portal.dataDir, 'mail'))).toHaveLength(mails.length);
    expect(existsSync(join(portal.dataDir, 'sms'))).toBe(false);
  });

  it('has depots at the coach company alone, with work waiting for its clerk', async () => {
    const clerk = await visitorOf('lakeside').signIn(
      demoAddress('staff', 'lakeside'),
      DEMO_PASSWORD,
    );
    const itemsOf = async (path: string) => bodyOf(await clerk.get(path)).items;
    const offices: OfficeView[] = await itemsOf('/offices');
    const home = offices.find(({ name }) => name === 'Rubavu')!.id;
    const due = await clerk.listReports(`due=true&office=${home}`);
    const [enquiry] = await clerk.listReports('direction=lost&q=pushchair');
    const register = (await clerk.get('/exports/register.csv')).bytes.toString();

    expect((await visitorOf('demo').get('/offices')).body.items).toEqual([]);
    expect(offices).toHaveLength(4);
    expect(bodyOf(await clerk.get('/stock?office=none')).inStock).toBe(0);
    expect(Object.fromEntries(due.map(({ title, spokenFor }) => [title, spokenFor]))).toEqual({
      'Cooking pot': false,
      'Leather wallet': true,
      'Straw hat': false,
    });
    expect(await itemsOf('/transfers')).toMatchObject([
      { count: 3, outstanding: 3, receivedAt: null },
      { count: 2, outstanding: 1, receivedAt: expect.any(String) },
      { count: 2, outstanding: 0 },
    ]);
    expect(await itemsOf('/disposals')).toMatchObject([{ count: 2, destination: 'charity' }]);
    expect(await itemsOf('/stocktakes')).toMatchObject([{ notFoundCount: 1 }]);
    expect(enquiry).toMatchObject({ audience: 'staff', officeId: home });
    // Weak ones vary with the calendar: a close date weighs by its month's share of the stock.
    const matches: MatchView[] = await itemsOf(`/reports/${enquiry!.id}/matches`);
    expect(matches.filter(({ band }) => band !== 'weak')).toMatchObject([
      { state: 'suggested', report: { title: 'Folding pushchair' } },
    ]);
    for (const way of [/Collected/, /proxy.*Demo Neighbour/i, /courier.*DEMO-000123/i])
      expect(register).toMatch(way);
  });

  itTellsPortraitsApart(/^dlib/);
  itHasAChildAtThePartner();

  it('lets the two staff accounts bring the child home', async () => {
    const staffOf = (slug: string) =>
      visitorOf(slug).signIn(demoAddress('staff', slug), DEMO_PASSWORD);
    const [hillside, lakeside] = [await staffOf('demo'), await staffOf('lakeside')];
    const [match] = await partnerMatches(hillside);
    const path = `/partner-matches/${match!.id}`;

    bodyOf(await hillside.post(`${path}/referrals`, { fields: ['properties.firstName'] }));
    const { reportId } = bodyOf(await lakeside.post(`${path}/confirm`, {}));
    bodyOf(
      await lakeside.post(`/reports/${reportId}/handover`, { ...BY_ID, guardianCheck: GUARDIAN }),
    );
    await settleBoth();

    expect(await reportAs(hillside, match!.report)).toMatchObject({ outcome: 'reunited' });
    expect((await visitorOf('demo').get('/public-alerts')).body.items).toEqual([]);
  });

  it('stops offering the picture of someone whose report was closed', async () => {
    const admin = await adminOf('demo');
    const [report] = await admin.listReports('q=Bizimana');
    await admin.patch(`/reports/${report!.id}`, { status: 'resolved' });

    const names = (await samples()).map(({ name }: { name: string }) => name);
    expect(names).toEqual(['Thérèse', 'Sandrine', null]);
  });
});

describe.skipIf(!TEST_MODELS_DIR)('the demo with the hub’s face models', () => {
  withDemo({ FACE_ENGINE: 'hub', MODELS_DIR: TEST_MODELS_DIR });

  itTellsPortraitsApart(/^sface/);
  itHasAChildAtThePartner();
});
