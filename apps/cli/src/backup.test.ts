import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig, restoreBackup, writeBackup } from '@reunion/core';
import {
  addOffice,
  ApiClient,
  bodyOf,
  createTestServices,
  foundDocument,
  logAt,
  lostItem,
  lostPerson,
  PASSWORD,
  plainPhoto,
  samplePortrait,
  sendSighting,
  searchByPhoto,
  sendTo,
  serveOn,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { run } from './testing/run-command.ts';
import { fixturePaths, sha256 } from './upgrade/fixture.ts';

let source: TestPortal;
let file: string;
let SECRET_KEY: string;

/** All that people would notice. */
async function lookAround(port: number) {
  const admin = await new ApiClient(port, 'acme.localhost').signIn('admin@acme.example', PASSWORD);
  const user = new ApiClient(port, 'acme.localhost');
  for (const [name, value] of source.acme.user.cookies) user.cookies.set(name, value);
  const reports = await admin.listReports('status=open,hidden');
  const { items: sightings } = bodyOf(await admin.get('/sightings'));
  const photos = [...reports.flatMap((report) => report.photos), sightings[0].photo].flatMap(
    ({ url, smallUrl }) => [url, smallUrl],
  );
  const { faces } = await searchByPhoto(admin, await samplePortrait(0, 'other'));
  return {
    reports,
    sightings,
    photos: await Promise.all(
      photos.map(async (url) => (await admin.fetch('GET', url)).bytes.toString('base64')),
    ),
    signedIn: (await user.get('/me')).body.user.email,
    byName: (await user.listReports('q=uwasse')).length,
    byNumber: (await admin.get(`/reports/${reports.at(-1)!.id}/duplicates`)).body,
    byPhoto: faces[0]!.candidates.map(({ reportId, score }) => [reportId, score]),
    audited: (await admin.get(`/audit?record=${reports.at(-1)!.id}&kind=report`)).body.items,
    elsewhere: (await new ApiClient(port, 'globex.localhost').listReports()).map(
      ({ title }) => title,
    ),
  };
}

/** Offices, stock and the books, in the portal that has them. */
async function lookAtStock(port: number) {
  const admin = new ApiClient(port, 'globex.localhost');
  await admin.signIn('admin@globex.example', PASSWORD);
  const read = async (path: string) => bodyOf(await admin.get(path));
  const [transfer] = (await read('/transfers?open=true')).items;
  return {
    offices: (await read('/offices')).items,
    manifest: await read(`/transfers/${transfer.id}`),
    figures: await read('/figures'),
    register: String((await admin.get('/exports/register.csv')).bytes),
  };
}

beforeAll(async () => {
  source = await startPortal({ embedded: true });
  const { acme, globex } = source;
  for (const person of [0, 3] as const)
    await acme.user.postReport(lostPerson(), [await samplePortrait(person)]);
  await sendSighting(acme.visitor, (await acme.user.listReports())[0], {}, await plainPhoto());
  const [duplicate, original] = [
    await acme.staff.postReport(foundDocument({ comment: 'a\u2028b\n"c"\\' })),
    await acme.staff.postReport(foundDocument()),
  ];
  bodyOf(await acme.staff.post(`/reports/${duplicate.id}/merge`, { intoId: original.id }));
  await globex.user.postReport(lostItem());
  const [huye, kigali] = [await addOffice(globex.admin), await addOffice(globex.admin)];
  const log = () => logAt(globex.staff, huye, { audience: 'staff', keptAt: 'B2' });
  // The older row refers to the newer.
  const [wallet, bag, old] = [await log(), await log(), await log()];
  bodyOf(await globex.staff.patch(`/reports/${wallet.id}`, { containerId: bag.id }));
  await sendTo(globex.staff, kigali, [bag]);
  bodyOf(await globex.staff.post('/disposals', { reportIds: [old.id], destination: 'charity' }));
  await Promise.all([acme.settle(), globex.settle()]);

  file = join(source.dataDir, 'portal.backup');
  SECRET_KEY = await readFile(join(source.dataDir, 'secret-key'), 'utf8');
});
afterAll(() => source.stop());

it(
  'moves a running embedded portal to another database, and refuses a damaged backup or a wrong key first',
  { timeout: 180_000 },
  async () => {
    expect(await run(['backup', file], source.env)).toEqual({
      code: 0,
      output: expect.stringContaining('Tenants: 2, files: 12'),
    });
    const target = await createTestServices();
    const env = { ...target.env, SECRET_KEY };
    const attempt = (path: string, overwrite: boolean, changes = {}) =>
      restoreBackup(loadConfig({ ...env, ...changes }, []), path, overwrite);
    const bytes = await readFile(file);
    const changed = async (content: Uint8Array) => {
      await writeFile(`${file}.changed`, content);
      return `${file}.changed`;
    };
    const flipped = (at: number) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
    const ageHeader = bytes.indexOf('age-encryption.org/v1');
    const firstChunk = bytes.indexOf('\n', bytes.indexOf('\n--- ') + 1) + 1 + 16;
    const newer = 'reunion-backup 9 key';

    expect(bytes.toString('latin1')).not.toMatch(/ustar|tables\/|manifest|WEBPVP8/);
    expect(await run(['restore', file], env)).toMatchObject({ code: 0 });
    for (const content of [
      ...[0, 15, 30, ageHeader + 35, ageHeader + 70, firstChunk + 9, bytes.length - 1].map(flipped),
      ...[0, ageHeader, firstChunk, firstChunk + 65_552, -1].map((end) => bytes.subarray(0, end)),
      Buffer.concat([bytes, Buffer.of(0)]),
    ]) {
      await expect(attempt(await changed(content), true)).rejects.toThrow('The backup is damaged');
    }
    await expect(
      attempt(
        await changed(Buffer.from(`${newer} ${sha256(Buffer.from(newer)).slice(0, 8)}\n`)),
        true,
      ),
    ).rejects.toThrow('newer Reunion');
    await expect(attempt(file, true, { SECRET_KEY: 'x'.repeat(32) })).rejects.toThrow(
      'SECRET_KEY is not the key',
    );
    const released = await readFile(fixturePaths('901709f').backup);
    await expect(attempt(await changed(released), true)).rejects.toThrow(
      'SECRET_KEY is not the key',
    );
    released[released.indexOf('files/') + 600]! ^= 1;
    await expect(attempt(await changed(released), true)).rejects.toThrow(
      'does not match its checksum',
    );
    await expect(attempt(file, false)).rejects.toThrow('--overwrite');

    const restored = await serveOn({ ...target, env });
    onTestFinished(() => restored.stop());
    const before = await lookAround(source.port);
    expect([before.byName, before.byPhoto.length, before.audited.length]).toEqual([2, 2, 1]);
    expect(before.elsewhere).toEqual(['Umbrella']);
    expect(await lookAround(target.port)).toEqual(before);
    const stock = await lookAtStock(source.port);
    expect(stock).toMatchObject({
      offices: [{}, {}],
      manifest: { outstanding: 2 },
      figures: { total: { received: 3, disposed: 1, closing: 2 } },
    });
    expect(await lookAtStock(target.port)).toEqual(stock);
    await expect(attempt(file, true)).rejects.toThrow(/Stop the API|in use/);
  },
);

it('keeps no clear copy on disk while it writes', async () => {
  const { platform, dataDir } = source;
  const get = platform.files.get.bind(platform.files);
  const starts = new Set<string>();
  vi.spyOn(platform.files, 'get').mockImplementation(async (tenantId, name) => {
    const folder = join(
      dataDir,
      (await readdir(dataDir)).find((one) => one.startsWith('.reunion-backup'))!,
    );
    for (const temporary of await readdir(folder))
      starts.add((await readFile(join(folder, temporary), 'latin1')).slice(0, 14));
    return get(tenantId, name);
  });

  await writeBackup(platform, `${file}.1`);

  expect(starts).toEqual(new Set(['age-encryption', 'reunion-backup']));
});

it('leaves out a photo that is deleted during the backup, and fails for one that is simply missing', async () => {
  const { platform, acme } = source;
  const { id, photos } = await acme.staff.postReport(lostItem(), [await samplePortrait(1)]);
  const get = platform.files.get.bind(platform.files);
  vi.spyOn(platform.files, 'get').mockImplementation(async (tenantId, name) => {
    if (name !== `${photos[0]!.id}-large.jpeg`) return get(tenantId, name);
    bodyOf(await acme.staff.patch(`/reports/${id}`, { removePhotos: [photos[0]!.id] }));
    return undefined;
  });

  expect(await writeBackup(platform, `${file}.2`)).toMatchObject({
    files: 12,
    removedPhotos: { [acme.id]: [photos[0]!.id] },
  });
  await rm(join(source.dataDir, 'photos', acme.id), { recursive: true });
  await expect(writeBackup(platform, `${file}.3`)).rejects.toThrow('are missing');
});
