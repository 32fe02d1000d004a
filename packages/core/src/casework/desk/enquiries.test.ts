import {
  addOffice,
  bodyOf,
  callsAbout,
  foundItem,
  idsOf,
  lostItem,
  mailsTo,
  newsFor,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const CALLER = { name: 'Mukamana', phone: '0788 123 456' };

const thing = (title: string) => ({ properties: { title, colour: 'red' } });
const enquire = (title: string, changes: object = {}) =>
  acme.staff.postReport(
    lostItem({ ...thing(title), audience: 'staff', contact: CALLER, ...changes }),
  );
const pair = (lost: { id: string }, found: { id: string }) =>
  acme.staff.post('/matches', { lostId: lost.id, foundId: found.id });

async function matchedWith({ id }: { id: string }): Promise<string[]> {
  await acme.settle();
  const { items } = bodyOf(await acme.staff.get(`/reports/${id}/matches`));
  return items.map(({ report }) => report.id);
}

describe('an enquiry', () => {
  it('is matched at another office, whether the call or the thing comes first', async () => {
    const [here, there] = [await addOffice(acme.admin), await addOffice(acme.admin)];
    const log = (title: string) =>
      acme.staff.postReport(foundItem({ ...thing(title), officeId: there.id }));

    const early = await enquire('Accordion', { officeId: here.id });
    await acme.settle();
    const accordion = await log('Accordion');
    expect(await matchedWith(early)).toContain(accordion.id);

    const telescope = await log('Telescope');
    await acme.settle();
    expect(await matchedWith(await enquire('Telescope'))).toContain(telescope.id);
  });

  it('has its caller told of a confirmed match: by a call, or by mail', async () => {
    const byPhone = await enquire('Trumpet');
    bodyOf(await pair(byPhone, await acme.staff.postReport(foundItem(thing('Trumpet')))));
    expect(await callsAbout(acme.staff, byPhone)).toMatchObject([
      { name: 'Mukamana', phone: '+250788123456', reason: 'match-confirmed' },
    ]);

    const email = 'caller@example.org';
    const byMail = await enquire('Violin', { contact: { name: 'Keza', email } });
    bodyOf(await pair(byMail, await acme.staff.postReport(foundItem(thing('Violin')))));
    await portal.mailSent(acme);
    const mails = await mailsTo(portal.dataDir, email);
    expect(mails.map(({ subject }) => subject).join()).toMatch(/match/i);
    expect(await callsAbout(acme.staff, byMail)).toEqual([]);
  });

  // The published one shows that each of these ways would tell.
  it.each([
    ['staff', 'Harmonica', 0],
    ['public', 'Binoculars', 1],
  ])('for %s is known to visitors, finders and searches as such', async (audience, title, seen) => {
    const [finder, watcher] = [await acme.signUp(), await acme.signUp()];
    bodyOf(await watcher.post('/saved-searches', { filters: { q: title, direction: 'lost' } }));
    const found = await finder.postReport(foundItem(thing(title)));
    const enquiry = await enquire(title, { audience });
    expect(await matchedWith(enquiry)).toContain(found.id);

    const times = (ids: string[]) => ids.filter((id) => id === enquiry.id).length;
    const matches = bodyOf(await finder.get(`/reports/${found.id}/matches`)).items;
    expect({
      page: Number((await acme.visitor.get(`/reports/${enquiry.id}`)).status === 200),
      search: times(idsOf(await acme.visitor.listReports(`q=${title}`))),
      matches: times(matches.map(({ report }) => report?.id)),
      watcher: (await newsFor(watcher)).length,
    }).toEqual({ page: seen, search: seen, matches: seen, watcher: seen });
    expect(await newsFor(finder)).toEqual([]);
  });

  it('shows the finder nothing of itself once the match is confirmed', async () => {
    const finder = await acme.signUp();
    const found = await finder.postReport(foundItem(thing('Compass')));
    const enquiry = await enquire('Compass', { comment: 'Engraved for Zawadi' });
    bodyOf(await pair(enquiry, found));
    await acme.settle();

    const paths = ['matches', 'timeline', 'handover'].map((part) => `/reports/${found.id}/${part}`);
    for (const path of [...paths, '/notifications']) {
      const text = JSON.stringify(bodyOf(await finder.get(path)));
      expect(text).not.toMatch(new RegExp(`${enquiry.reference}|Zawadi|788123456`));
    }
  });
});
