import {
  lostPerson,
  ReunionProcess,
  type SamplePerson,
  samplePortrait,
  searchByPhoto,
  startPortalProcess,
  TestTenant,
  waitFor,
} from '@reunion/testing';
import { expect, it, onTestFinished } from 'vitest';

const PEOPLE: SamplePerson[] = [0, 1, 2, 3];
// Fewer than a search gives, so that one search must show all of a person's reports.
const REPORTS_EACH = 5;

it('loses no acknowledged report to kill -9 while indexing', { timeout: 240_000 }, async () => {
  const portal = await startPortalProcess();
  onTestFinished(() => portal.stop());
  const tenant = await TestTenant.create(portal, 'acme');
  const { admin } = tenant;
  const facesIndexed = async () =>
    Number(
      /indexed: (\d+)/.exec((await admin.get('/tenant/plugins')).body.items[0].health.detail)?.[1],
    );
  await tenant.settle();

  const acknowledged = PEOPLE.map((): string[] => []);
  const posting = Promise.allSettled(
    PEOPLE.map(async (person) => {
      const photo = await samplePortrait(person);
      while (acknowledged[person]!.length < REPORTS_EACH) {
        acknowledged[person]!.push((await admin.postReport(lostPerson(), [photo, photo])).id);
      }
    }),
  );
  await waitFor(
    'indexing to be under way',
    async () => acknowledged.flat().length >= 10 && (await facesIndexed()) > 0,
  );
  const [postedBefore, indexedBefore] = [acknowledged.flat().length, await facesIndexed()];
  await portal.process.stop('SIGKILL');
  await posting;
  expect(indexedBefore).toBeLessThan(2 * postedBefore);

  portal.process = await new ReunionProcess(['start'], portal.env).ready();
  await tenant.settle(150_000);

  const reports = await admin.listReports();
  expect(reports.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged.flat()));
  expect(await facesIndexed()).toBe(2 * reports.length);
  for (const { url } of reports.flatMap(({ photos }) => photos)) {
    expect((await admin.fetch('GET', url)).status).toBe(200);
  }
  for (const person of PEOPLE) {
    const { faces } = await searchByPhoto(admin, await samplePortrait(person, 'other'));
    const strong = faces[0]!.candidates.filter(({ band }) => band === 'strong');
    expect(strong.map(({ reportId }) => reportId)).toEqual(
      expect.arrayContaining(acknowledged[person]!),
    );
  }
});
