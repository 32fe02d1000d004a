import { LANGUAGES, type PartnerMatchView, type ReportView } from '@reunion/contracts';
import {
  bodyOf,
  foundDocument,
  foundPerson,
  lostPerson,
  makePartners,
  partnerMatches,
  type PeopledTenant,
  settleAll,
  startPortal,
  type TestPortal,
  uniqueName,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';

// One portal keeps still while the other does things at random with reports that match its own.
// All that the still one stores or shows is compared before and after.

/** `PROPERTY_RUNS=50` and another `PROPERTY_SEED` look further than CI has time to. */
const { PROPERTY_RUNS = 2, PROPERTY_SEED = 1 } = process.env;
const OPTIONS = { seed: Number(PROPERTY_SEED), numRuns: Number(PROPERTY_RUNS), endOnFailure: true };
const TIMEOUT = { timeout: Number(PROPERTY_RUNS) * 60_000 };
const PATHS = [
  '/reports',
  '/matches',
  '/partner-matches',
  '/partnerships',
  '/desk',
  '/notifications',
  '/calls',
  '/cases?view=unowned',
  '/due-handovers',
  '/public-alerts',
];
/** Only the other portal's reports hold these. */
const MARKS = {
  comment: 'Commentmark',
  facility: 'Facilitymark',
  name: 'Contactmark',
  marks: 'Propertymark',
};

let portal: TestPortal;
let still: PeopledTenant;
let other: PeopledTenant;
let ours: ReportView[];
let theirs: ReportView[];

beforeAll(async () => {
  portal = await startPortal({ plugins: [] });
  ({ acme: still, globex: other } = portal);
  ours = [];
  for (const report of [
    lostPerson({ properties: { ...uniqueName(), age: 30 } }),
    foundPerson({ properties: { ...uniqueName(), age: 9 } }),
    foundDocument(),
  ])
    ours.push(await still.staff.postReport(report));
});
afterAll(() => portal.stop());

async function postMatchOf({ category, direction, properties, place, occurredOn }: ReportView) {
  const isPerson = category === 'person';
  theirs.push(
    await other.staff.postReport({
      category,
      direction: direction === 'lost' ? 'found' : 'lost',
      occurredOn,
      place,
      properties: { ...properties, ...(isPerson && { marks: MARKS.marks }) },
      comment: MARKS.comment,
      contact: { name: MARKS.name },
      ...(isPerson && direction === 'lost' && { facility: MARKS.facility }),
    }),
  );
}

const MOVES: Record<string, (path: string, roll: number) => Promise<unknown>> = {
  post: (_, roll) => postMatchOf(ours[roll % ours.length]),
  edit: (path, roll) => other.staff.patch(path, { occurredOn: `2026-0${1 + (roll % 9)}-01` }),
  markUrgent: (path) => other.staff.patch(path, { urgent: true }),
  close: (path, roll) => other.staff.patch(path, { status: ['hidden', 'resolved'][roll % 2] }),
  reopen: (path) => other.staff.patch(path, { status: 'open' }),
  merge: (path, roll) =>
    other.staff.post(`${path}/merge`, { intoId: theirs[roll % theirs.length].id }),
  keepOut: (path, roll) => other.staff.patch(`${path}/case`, { keptFromPartners: roll % 2 === 0 }),
  restrict: (path) => other.staff.patch(`${path}/case`, { restrictedTo: [other.staff.id] }),
  remove: (path) => other.staff.delete(path),
  erase: (path) => other.admin.post(`${path}/erase`),
};
const moves = fc.array(fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat(99), fc.nat(99)), {
  minLength: 8,
  maxLength: 8,
});
type Moves = [string, number, number][];

/** It begins and ends with a match for each of our reports, so that there is always something to leak. */
async function play(story: Moves) {
  for (const report of ours) await postMatchOf(report);
  for (const [name, which, roll] of story)
    await MOVES[name](`/reports/${theirs[which % theirs.length].id}`, roll);
  for (const report of ours) await postMatchOf(report);
  await settleAll(other, still);
}

/** Every row of every table, but for the audit log's record of this very reading. */
async function stored() {
  const tables = await portal.platform.db.query<{ name: string }>(
    `select relname as name from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and attname = 'tenant_id' and relname <> 'audit_records'`,
  );
  const content: Record<string, string[]> = {};
  for (const { name } of tables) {
    const which = name === 'audit_entries' ? `kind <> 'read'` : 'true';
    const rows = await portal.sql<{ row: string }>(
      still,
      `select t::text as row from ${name} t where ${which} order by 1`,
    );
    content[name] = rows.map(({ row }) => row);
  }
  return content;
}

async function shown() {
  const perReport = ours.flatMap(({ id }) => [
    `/reports/${id}/matches`,
    `/reports/${id}/timeline`,
    `/partner-matches?reportId=${id}`,
  ]);
  const answers: Record<string, unknown> = { visitor: (await still.visitor.get('/reports')).body };
  for (const path of [...PATHS, ...perReport]) answers[path] = bodyOf(await still.admin.get(path));
  return answers;
}

async function everything(): Promise<Record<string, unknown>> {
  await settleAll(still, other);
  return { ...(await shown()), ...(await stored()) };
}

async function reset() {
  await still.admin.delete('/partnerships/globex');
  await other.admin.delete('/partnerships/acme');
  await settleAll(still, other);
  await portal.sql(other, 'delete from reports');
  theirs = [];
}

const STANDINGS: Record<string, () => Promise<unknown>> = {
  'no agreement': async () => {},
  'only our request': () => still.admin.post('/partnerships', { slug: 'globex' }),
  'requests for different subjects': async () => {
    await still.admin.post('/partnerships', { slug: 'globex', subjects: ['person'] });
  },
  'an ended agreement': async () => {
    await makePartners(still, other);
    await play([]);
    bodyOf(await other.admin.delete('/partnerships/acme'));
  },
};

it.each(Object.keys(STANDINGS))(
  'with %s, nothing that a portal has or shows depends on another',
  TIMEOUT,
  async (standing) => {
    const holds = fc.asyncProperty(moves, fc.boolean(), async (story, theyAsk) => {
      await reset();
      await STANDINGS[standing]();
      const before = await everything();
      // Their request alone is one-sided too, and so is one for what we have not asked for.
      if (
        standing === 'requests for different subjects' ||
        (theyAsk && standing !== 'only our request')
      )
        bodyOf(await other.admin.post('/partnerships', { slug: 'acme', subjects: ['document'] }));
      await play(story);

      expect(await everything()).toEqual(before);
    });
    await fc.assert(holds, OPTIONS);
  },
);

it(
  'with an agreement, shows only bands and reasons until a referral, and nothing once it has ended',
  TIMEOUT,
  async () => {
    const marksIn = (all: object) => {
      const text = JSON.stringify(all);
      return [
        ...Object.values(MARKS),
        ...theirs.flatMap(({ id, reference }) => [id, reference]),
      ].filter((mark) => text.includes(mark));
    };
    const changed = (before: Record<string, unknown>, after: Record<string, unknown>) =>
      Object.keys(after).filter(
        (part) => JSON.stringify(before[part]) !== JSON.stringify(after[part]),
      );

    const holds = fc.asyncProperty(
      moves,
      fc.subarray(['comment', 'facility', 'properties.marks']),
      async (story, fields) => {
        await reset();
        const alone = await everything();
        await makePartners(still, other);
        const agreed = await everything();
        await play(story);
        const matched = await everything();

        expect(marksIn(matched)).toEqual([]);
        expect(
          changed(agreed, matched).filter(
            (part) => !/partner.matches|notifications|^\/desk$/.test(part),
          ),
        ).toEqual([]);
        const matches = await partnerMatches(still.staff);
        expect(new Set(matches.map(({ reportId }) => reportId)).size).toBe(ours.length);
        expect(new Set(matches.flatMap((match) => Object.keys(match)))).toEqual(
          new Set<keyof PartnerMatchView>([
            'id',
            'reportId',
            'report',
            'partner',
            'partnerName',
            'partnerContact',
            'state',
            'version',
            'band',
            'reasons',
            'doubts',
            'referrals',
            'canConfirm',
          ]),
        );
        // A reason that quoted a value would hold one of ours, since they agree.
        const values = ours
          .flatMap(({ properties, place }) => [...Object.values(properties), ...place])
          .map(String);
        const findings = await portal.sql<{ findings: Record<string, object> }>(
          still,
          'select findings from partner_matches',
        );
        const sentences = JSON.stringify(
          findings.map((row) => LANGUAGES.map((language) => row.findings[language])),
        );
        expect(values.filter((value) => sentences.includes(value))).toEqual([]);

        const sender = theirs.at(-ours.length)!;
        const [{ id }] = await partnerMatches(other.staff, sender);
        bodyOf(await other.staff.post(`/partner-matches/${id}/referrals`, { fields }));
        const sent = {
          comment: MARKS.comment,
          facility: MARKS.facility,
          'properties.marks': MARKS.marks,
        };
        expect(marksIn(await everything())).toEqual([
          ...Object.entries(sent).flatMap(([field, mark]) =>
            fields.includes(field) ? [mark] : [],
          ),
          sender.reference,
        ]);

        bodyOf(await still.admin.delete('/partnerships/globex'));
        const ended = await everything();
        expect(marksIn(ended)).toEqual([]);
        // What stays is the record of what its own staff and the partner's did.
        expect(
          changed(alone, ended).filter((part) => !/^audit_entries$|timeline/.test(part)),
        ).toEqual([]);
      },
    );
    await fc.assert(holds, OPTIONS);
  },
);
