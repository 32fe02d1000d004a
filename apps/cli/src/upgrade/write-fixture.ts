// Has the checked-out commit write its fixture. See "Upgrades" in docs/developer/development.md.
import { execFileSync } from 'node:child_process';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createLogger, loadConfig, openPlatform } from '@reunion/core';
import {
  ApiClient,
  bodyOf,
  createTestServices,
  foundItem,
  operatorOf,
  PASSWORD,
  ReunionProcess,
  startWebhookReceiver,
  TestTenant,
} from '@reunion/testing';
import { run } from '../testing/run-command.ts';
import { fillCasework, smallDrawing } from './fill-casework.ts';
import {
  editPersonProperty,
  fillSettings,
  postMissingWithRace,
  uploadPicture,
} from './fill-settings.ts';
import { countRows, fixturePaths, type Manifest, packFolder } from './fixture.ts';
import { PortalRecorder } from './portal-recorder.ts';

const { TEST_MODELS_DIR } = process.env;
if (!TEST_MODELS_DIR) throw new Error('Set TEST_MODELS_DIR, for the model of descriptions');

const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { encoding: 'utf8' }).trim();
const paths = fixturePaths(commit);
const services = await createTestServices({ embedded: true });
const scratch = await createTestServices({ embedded: true });
const { dataDir, port } = services;

// It also stands in for a model hub that has nothing, so `auto` records the offline face engine.
const receiver = await startWebhookReceiver();
receiver.answer = ({ path }) => (path === '/hook' ? 204 : 404);
const env = {
  ...services.env,
  MODELS_DIR: scratch.dataDir,
  HF_ENDPOINT: receiver.url,
  FACE_ENGINE: 'auto',
  ITEM_SEARCH_MODELS: 'descriptions',
  ALLOWED_NETWORKS: '127.0.0.1/32',
};

async function command(...args: string[]): Promise<string> {
  const { code, output } = await run(args, env);
  if (code !== 0) throw new Error(output);
  return output;
}

async function whileServing<Result>(changes: object, work: () => Promise<Result>): Promise<Result> {
  const server = new ReunionProcess(['start'], { ...env, ...changes });
  try {
    await server.ready();
    return await work();
  } finally {
    await server.stop();
  }
}

async function addOperator(email: string): Promise<void> {
  const secret = /set-up#([\w-]+)/.exec(await command('operator', 'link'))?.[1];
  const browser = new ApiClient(port, 'localhost');
  bodyOf(await browser.post('/operators', { secret, email, password: PASSWORD }));
  await command('operator', 'link');
  bodyOf(await operatorOf(services).patch('/platform/settings', { selfSignUp: true }));
  const admin = { email: 'admin@museum.example', firstName: 'Mia', lastName: 'Teta' };
  bodyOf(await browser.post('/portal-requests', { slug: 'museum', name: 'Museum', admin }));
}

async function fillPortals() {
  const create = async (slug: string, about: string): Promise<PortalRecorder> =>
    new PortalRecorder(await TestTenant.create(services, slug), about);
  const portals = {
    city: await create('city', 'All the casework. Its Person category was never edited'),
    airport: await create('airport', 'All the settings. Person was edited, but not race'),
    campus: await create('campus', 'Race was set to staff, and back to public'),
    harbour: await create('harbour', 'Race was set to members'),
  };
  const { city, airport, campus, harbour } = portals;

  const cast = await fillCasework(city);
  const secrets = await fillSettings(airport, dataDir, receiver);
  for (const portal of [airport, campus, harbour]) await postMissingWithRace(portal);
  await editPersonProperty(airport, 'clothing', { label: 'Clothes' });
  await editPersonProperty(campus, 'race', { visibility: 'staff' });
  await editPersonProperty(campus, 'race', { visibility: 'public' });
  await editPersonProperty(harbour, 'race', { visibility: 'members' });
  const operatorEmail = 'operator@example.org';
  await addOperator(operatorEmail);

  const photo = await smallDrawing('keys');
  const keys = await airport.tenant.admin.postReport(foundItem(), [photo]);
  airport.name('photoRemoved', keys.id);
  for (const { tenant } of Object.values(portals)) await tenant.settle(180_000);
  return { portals, cast, keys, secrets: { ...secrets, operatorEmail } };
}

async function writeFixture(): Promise<void> {
  await cp(join(TEST_MODELS_DIR ?? '', 'Xenova'), join(scratch.dataDir, 'Xenova'), {
    recursive: true,
  });
  const { portals, cast, keys, secrets } = await whileServing({}, fillPortals);
  const { city, airport } = portals;

  // Some tables hold only work that waits, so the last steps run with most lanes unserved.
  const recorded: Manifest['portals'] = {};
  const waitingMailTo = 'neighbour@example.org';
  await whileServing({ WORKER_LANES: 'bulk', RATE_LIMITS: 'on' }, async () => {
    const { admin, visitor } = airport.tenant;
    await uploadPicture(airport, 'logo', 'keys');
    const account = { firstName: 'New', lastName: 'Comer', password: PASSWORD };
    bodyOf(await visitor.post('/sign-ups', { ...account, email: 'new@airport.example' }));
    const contact = { name: 'A neighbour', email: waitingMailTo };
    const report = foundItem({ direction: 'lost', properties: { title: 'Flute' }, contact });
    await city.post('contactWithWaitingMail', cast.owner, report);
    for (const portal of Object.values(portals)) {
      // Not sooner, or the housekeeping of the start would delete the photo's files.
      if (portal === airport) {
        const removePhotos = keys.photos.map(({ id }) => id);
        bodyOf(await admin.patch(`/reports/${keys.id}`, { removePhotos }));
      }
      recorded[portal.tenant.slug] = await portal.readBack();
    }
  });

  await rm(paths.folder, { recursive: true, force: true });
  await mkdir(paths.folder, { recursive: true });
  await command('backup', paths.backup);
  packFolder(dataDir, paths.data);

  const config = loadConfig(services.env, []);
  const platform = await openPlatform(config, [], createLogger(config));
  const manifest: Manifest = {
    commit,
    writtenAt: new Date().toISOString(),
    secretKey: await readFile(join(dataDir, 'secret-key'), 'utf8'),
    password: PASSWORD,
    secrets,
    waitingMailTo,
    rows: await countRows(platform).finally(() => platform.close()),
    portals: recorded,
  };
  await writeFile(paths.manifest, JSON.stringify(manifest));

  const counts = Object.values(manifest.rows).flatMap((tables) => Object.entries(tables));
  const empty = new Set(counts.map(([table]) => table));
  for (const [table, count] of counts) if (count > 0) empty.delete(table);
  console.log(`Wrote ${paths.folder}. Tables with no row: ${[...empty].join(', ') || 'none'}`);
}

try {
  await writeFixture();
} finally {
  await Promise.all([receiver.stop(), services.remove(), scratch.remove()]);
}
