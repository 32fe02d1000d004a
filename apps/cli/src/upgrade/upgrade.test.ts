import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { plugins } from '@reunion/api';
import { editableCategorySchema, PRIVATE_DETAILS } from '@reunion/contracts';
import { createLogger, loadConfig, openPlatform } from '@reunion/core';
import {
  ApiClient,
  appCode,
  bodyOf,
  createTestServices,
  lostItem,
  readMail,
  searchByPhoto,
  sendImport,
  serveOn,
  settle,
  type TestServices,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { run } from '../testing/run-command.ts';
import { drawnFace } from './fill-casework.ts';
import {
  countRows,
  fixturePaths,
  type Manifest,
  readAnswer,
  sha256,
  unpackFolder,
} from './fixture.ts';

const paths = fixturePaths('901709f');

/** What the release held. Where a migration changes a value on purpose, assign the new one below. */
const expected: Manifest = JSON.parse(readFileSync(paths.manifest, 'utf8'));
const { city, airport } = expected.portals;
const { password, secrets } = expected;
const portals = Object.entries(expected.portals);

// Four reports were withdrawn or disposed of.
city.totals.returned = 8;
// Nothing on record shows that staff chose to make these found adults public.
for (const name of [
  'foundAdultByStaff',
  'foundAdultByStaffPostedAsPublic',
  'foundAdultPatchedPublicUnchanged',
  'confirmedOpenPairFound',
  'declinesContactFound',
  'reunitedPairFound',
]) {
  city.reports[name].audience = 'staff';
  city.publicReports = city.publicReports.filter((other) => other !== name);
}
// Race is for staff where no admin has edited that question.
for (const { answers } of [city, airport]) {
  const person = editableCategorySchema.parse(answers['admin /categories/person']);
  answers['admin /categories/person'] = {
    ...person,
    version: person.version + 1,
    properties: person.properties.map((one) =>
      one.key === 'race' ? { ...one, visibility: 'staff' } : one,
    ),
  };
}

// Tallies are sums of however many rows, so the totals check them. A backup has no rate limits.
const UNCOUNTED = ['report_tallies', 'rate_limits'];

/**
 * Records expire and sessions end, so the product's clock, which reads `new Date()`, goes back to
 * when the fixture was written. `Date.now()` stays, since the database and the queue read it.
 */
function turnClockBack(): void {
  const offset = Date.parse(expected.writtenAt) + 60_000 - Date.now();
  const shifted = new Proxy(Date, {
    construct: (RealDate, args, newTarget) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [RealDate.now() + offset], newTarget),
  });
  vi.stubGlobal('Date', shifted);
}

async function copyDataFolder({ dataDir }: TestServices): Promise<void> {
  await rm(join(dataDir, 'database'), { recursive: true, force: true });
  unpackFolder(paths.data, dataDir);
}

async function restoreBackup({ env }: TestServices): Promise<void> {
  env.SECRET_KEY = expected.secretKey;
  const { code, output } = await run(['restore', paths.backup], env);
  if (code !== 0) throw new Error(output);
}

/** Migrates as a start does, and counts before any job or request can add or remove a row. */
async function migrateAndCount({ env }: TestServices): Promise<Manifest['rows']> {
  const config = loadConfig(env, plugins);
  const platform = await openPlatform(config, plugins, createLogger(config));
  try {
    // Waiting jobs go by the database's clock, which may be behind that of the fixture.
    for (const [, { id }] of portals) {
      await platform.db.withTenant(id, (em) =>
        em.execute('update outbox set run_at = now(), handed_at = null'),
      );
    }
    return await countRows(platform);
  } finally {
    await platform.close();
  }
}

/** Before a worker has written terms anew: who can search a hidden number, and what filters find. */
async function findEarlyTerms({
  env,
}: TestServices): Promise<Record<'numbers' | 'values', object[]>> {
  const config = loadConfig(env, plugins);
  const platform = await openPlatform(config, plugins, createLogger(config));
  const numbers = `select term, audience from search_terms
    where term in ('0012345', '5067', '*public/documentType') order by term`;
  const values = `select distinct exists (
      select from search_terms where report_id = id and term = wanted) as "isIndexed"
    from reports, value_terms(properties) wanted`;
  return platform.db
    .withTenant(city.id, async (em) => ({
      numbers: await em.execute<object[]>(numbers),
      values: await em.execute<object[]>(values),
    }))
    .finally(() => platform.close());
}

describe.each([
  { source: 'data folder', embedded: true, load: copyDataFolder },
  { source: 'backup', embedded: false, load: restoreBackup },
])(`the $source of ${expected.commit}`, ({ embedded, load }) => {
  let services: TestServices;
  let server: Awaited<ReturnType<typeof serveOn>> | undefined;
  let rows: Manifest['rows'];
  let earlyTerms: Awaited<ReturnType<typeof findEarlyTerms>>;

  /** A browser that the release signed in as this account, or a `visitor`. */
  function browser(slug: string, account: string): ApiClient {
    const client = new ApiClient(services.port, `${slug}.localhost`);
    const cookies = account === 'visitor' ? {} : expected.portals[slug]!.accounts[account]!.cookies;
    for (const [name, value] of Object.entries(cookies)) client.cookies.set(name, value);
    return client;
  }

  const read = async (slug: string, account: string, path: string) =>
    bodyOf(await browser(slug, account).get(path));

  beforeAll(async () => {
    turnClockBack();
    services = await createTestServices({ embedded });
    await load(services);
    rows = await migrateAndCount(services);
    earlyTerms = await findEarlyTerms(services);
    server = await serveOn(services);
    for (const [slug] of portals) await settle(browser(slug, 'admin'));
  }, 240_000);

  afterAll(async () => {
    await (server?.stop() ?? services.remove()).finally(() => vi.unstubAllGlobals());
  });

  it('has lost no row of any table', () => {
    const lost = Object.entries(expected.rows).flatMap(([owner, tables]) =>
      Object.entries(tables)
        .map(([table, before]) => ({ owner, table, before, now: rows[owner]?.[table] ?? 0 }))
        .filter(({ table, before, now }) => now < before && !UNCOUNTED.includes(table)),
    );

    expect(lost).toEqual([]);
  });

  describe.each(portals)('%s', (slug, portal) => {
    const nameOf = (id: string) =>
      Object.keys(portal.reports).find((name) => portal.reports[name]!.id === id);
    const namesListed = async (account: string, query = '') =>
      (await browser(slug, account).listReports(query)).map(({ id }) => nameOf(id));

    it('has every report, with its values', async () => {
      const reports: Record<string, unknown> = {};
      for (const [name, { id }] of Object.entries(portal.reports)) {
        reports[name] = await read(slug, 'admin', `/reports/${id}`);
      }

      expect(reports).toMatchObject(portal.reports);
    });

    it('shows visitors the same reports, and staff the same totals', async () => {
      expect(new Set(await namesListed('visitor'))).toEqual(new Set(portal.publicReports));
      expect((await read(slug, 'admin', '/statistics')).totals).toMatchObject(portal.totals);
    });

    it('has its timelines, matches, conversations, notifications, settings and log', async () => {
      const answers: Record<string, unknown> = {};
      for (const call of Object.keys(portal.answers)) {
        const [account, path] = call.split(' ');
        answers[call] = await readAnswer(browser(slug, account!), path!);
      }

      // The upgrade gives each category of items the private details, one version for each.
      const pet = editableCategorySchema.safeParse(portal.answers['admin /categories/pet']).data;
      const upgraded = pet && {
        'admin /categories/pet': {
          ...pet,
          properties: [...pet.properties, ...PRIVATE_DETAILS],
          version: pet.version + PRIVATE_DETAILS.length,
        },
      };
      expect(answers).toMatchObject({ ...portal.answers, ...upgraded });
    });

    it('serves each photo and brand file byte for byte', async () => {
      const files: Record<string, string> = {};
      for (const url of Object.keys(portal.files)) {
        files[url] = sha256((await browser(slug, 'admin').fetch('GET', url)).bytes);
      }

      expect(files).toEqual(portal.files);
    });

    it('finds reports by their words and numbers', async () => {
      for (const { as, q, finds } of portal.searches) {
        expect(await namesListed(as, `q=${q}`)).toContain(finds);
      }
    });

    it('keeps every session and password', async () => {
      for (const [account, { id, email }] of Object.entries(portal.accounts)) {
        const { body } = await browser(slug, 'visitor').post('/sessions', { email, password });

        expect((await read(slug, account, '/me')).user).toMatchObject({ id, email });
        expect(body).toMatchObject(
          account === 'twoStep' ? { code: 'two_step_required' } : { user: { id } },
        );
      }
    });
  });

  it('opens tips by their old links, and gives claimants the same pick-up codes', async () => {
    for (const { id, accessKey, pickUpCode = null } of Object.values(city.conversations)) {
      const headers = accessKey ? { 'access-key': accessKey } : {};
      const sender = browser('city', accessKey ? 'visitor' : 'claimant');

      const { body } = await sender.call('GET', `/conversations/${id}`, { headers });

      expect(body).toMatchObject({ id, side: 'sender', pickUpCode });
    }
  });

  it.each(['claimCollectedFound', 'reunitedChildFound', 'handedOverThenReopened'])(
    'has the receipt of %s',
    async (name) => {
      const { receipt } = await read('city', 'staff', `/reports/${city.reports[name].id}/handover`);

      expect(receipt).toMatchObject(city.receipts[name]);
    },
  );

  it('finds a missing person by photo', async () => {
    const { faces } = await searchByPhoto(browser('city', 'staff'), await drawnFace());

    expect(faces[0]!.candidates.map(({ reportId }) => reportId)).toContain(
      city.reports.missingWithRace.id,
    );
  });

  it.each([
    ['city', false],
    ['airport', false],
    ['campus', true],
  ])('shows race in %s to visitors only if an admin chose so', async (slug, shown) => {
    const { id } = expected.portals[slug]!.reports.missingWithRace!;

    expect('race' in (await read(slug, 'visitor', `/reports/${id}`)).properties).toBe(shown);
  });

  it('keeps race for members where an admin chose so', async () => {
    const { properties } = await read('harbour', 'admin', '/categories/person');

    expect(properties).toContainEqual(
      expect.objectContaining({ key: 'race', visibility: 'members' }),
    );
  });

  it('keeps a repeated number out of search and filters from the first moment', () => {
    expect(earlyTerms.numbers).toEqual(
      ['*public/documentType', '0012345', '5067'].map((term) => ({ term, audience: 'staff' })),
    );
  });

  it('has the values of its reports in the index of filters from the first moment', () => {
    expect(earlyTerms.values).toEqual([{ isIndexed: true }]);
  });

  it('finds its reports by place and contact, and keeps hidden places hidden', async () => {
    const titles = async (account: string, q: string) =>
      (await browser('city', account).listReports(`near=false&q=${q}`)).map(({ title }) => title);

    expect(await titles('visitor', 'Uwase+Amajyambere')).toContain('Aline Uwase');
    expect(await titles('staff', 'Habimana+Amajyambere')).toContain('Eric Habimana');
    expect(await titles('visitor', 'Habimana+Amajyambere')).toEqual([]);
    expect(await titles('staff', 'Uwase+Kaneza')).toContain('Aline Uwase');
    expect(await titles('visitor', 'Uwase+Kaneza')).toEqual([]);
  });

  it('masks a number that was typed again, also in search and filters', async () => {
    const { id, properties } = city.reports.documentNumberRepeated;
    const finds = async (account: string, query: string) =>
      (await browser('city', account).listReports(query)).some((report) => report.id === id);

    expect(await read('city', 'visitor', `/reports/${id}`)).toMatchObject({
      comment: 'The card reads •••••, and was by the gate',
      properties: { documentType: 'National ID •••••' },
    });
    for (const query of [
      'q=00123',
      `properties.documentType=${encodeURIComponent(String(properties.documentType))}`,
    ]) {
      expect([await finds('visitor', query), await finds('staff', query)]).toEqual([false, true]);
    }
    expect(await finds('visitor', 'q=gate')).toBe(true);
  });

  it('finds a case by the photo of a duplicate that was merged before', async () => {
    const staff = browser('city', 'staff');
    const { keptWithoutPhoto, duplicateWithPhoto, foundAdultByStaff } = city.reports;
    const { faces } = await searchByPhoto(staff, await drawnFace());
    const matches = await read('city', 'staff', `/reports/${keptWithoutPhoto.id}/matches`);

    expect(faces[0]!.candidates).toContainEqual(
      expect.objectContaining({
        reportId: keptWithoutPhoto.id,
        photoId: duplicateWithPhoto.photos[0]!.id,
      }),
    );
    expect(matches.items).toContainEqual(
      expect.objectContaining({ reportId: foundAdultByStaff.id }),
    );
  });

  it('sends the mail that was waiting', async () => {
    const { text } = await readMail(services.dataDir, expected.waitingMailTo);

    expect(text).toContain(city.reports.contactWithWaitingMail.reference);
  });

  it('takes the old API key, invitation and operator’s password', async () => {
    const authorization = `Bearer ${secrets.apiKey}`;
    const kiosk = new ApiClient(services.port, 'airport.localhost', { authorization });
    const invited = browser('airport', 'visitor');
    const operator = new ApiClient(services.port, 'localhost');

    const answers = [
      await kiosk.get(`/reports/${airport.reports.importedFoundPerson.id}`),
      await invited.post('/invitation/read', { secret: secrets.invitation }),
      await operator.post('/operator/session', { email: secrets.operatorEmail, password }),
    ];

    expect(answers.map(({ status }) => status)).toEqual([200, 200, 201]);
  });

  it('opens the books with what staff had, and keeps where they keep it', async () => {
    const { claimOpenFound, claimCollectedFound, handedOverThenReopened } = city.reports;
    const stock = await browser('city', 'staff').listReports('inStock=true');
    const register = String((await browser('city', 'staff').get('/exports/register.csv')).bytes);
    const lineOf = ({ reference = '' }) =>
      register.split('\n').find((line) => line.startsWith(reference));
    const figures = (slug: string) => read(slug, 'admin', '/figures?from=2026-03&to=2026-12');

    expect(stock).toContainEqual(
      expect.objectContaining({ id: claimOpenFound.id, keptAt: 'Shelf 2', officeId: null }),
    );
    expect((await figures('city')).total).toMatchObject({
      received: 11,
      returned: 3,
      disposed: 1,
      closing: 7,
    });
    expect(stock).toHaveLength(7);
    expect(lineOf(claimCollectedFound)).toMatch(/Shelf 2,.*Returned,2026-12-31,.*Nadia Akaliza/);
    expect(lineOf(handedOverThenReopened)).not.toContain('Moses Karemera');
    // The import counts on the day found.
    expect((await figures('airport')).months[0]).toMatchObject({ received: 1, closing: 1 });
  });

  it('knows the file that the release imported', async () => {
    const admin = browser('airport', 'admin');
    const draft = bodyOf(
      await sendImport(admin, 'title,Date\nPushchair,2026-03-01\nKeys,2026-03-02'),
    );
    bodyOf(await admin.delete(`/imports/${draft.id}`));

    expect(draft).toMatchObject({
      counts: { known: 1, added: 1 },
      knownRows: { items: [{ report: { id: airport.reports.importedItem.id } }] },
    });
  });

  it('names the old invitation and API key in the audit log', async () => {
    const labelsOf = async (action: string) =>
      (await read('airport', 'admin', `/audit?action=${action}`)).items.map(
        ({ subjectLabel }) => subjectLabel,
      );
    const [invitation] = (await read('airport', 'admin', '/invitations')).items;
    const [key] = (await read('airport', 'admin', '/api-keys')).items;

    expect(await labelsOf('invitation.sent')).toContain(invitation.email);
    expect(await labelsOf('api-key.created')).toContain(key.name);
  });

  it('takes the second step from the same app, or a recovery code', async () => {
    for (const code of [appCode(secrets.twoStepKey, new Date().getTime()), secrets.recoveryCode]) {
      const client = browser('airport', 'visitor');
      await client.post('/sessions', { email: airport.accounts.twoStep.email, password });

      expect((await client.post('/sessions/two-step', { code })).status).toBe(201);
    }
  });

  // The tests from here on change reports, so those that only read go above.

  it('restores a deleted report, with its photo', async () => {
    const owner = browser('city', 'owner');
    const deleted = city.deletedReports.deletedRestorable;

    const restored = bodyOf(await owner.post(`/reports/${deleted.id}/restore`));

    expect(restored).toMatchObject(deleted);
    expect((await owner.fetch('GET', restored.photos[0].url)).status).toBe(200);
  });

  it('undoes a merge of a merge one step at a time', async () => {
    const { mergedA, mergedB } = city.reports;
    bodyOf(await browser('city', 'staff').post(`/reports/${mergedB.id}/unmerge`));

    expect((await read('city', 'staff', `/reports/${mergedA.id}`)).mergedIntoId).toBe(mergedB.id);
  });

  it('takes a new report', async () => {
    const { id } = await browser('city', 'owner').postReport(lostItem());

    expect(await read('city', 'visitor', `/reports/${id}`)).toMatchObject({ status: 'open' });
  });
});
