import { once } from 'node:events';
import { createServer } from 'node:http';
import {
  freePort,
  lostPerson,
  samplePortrait,
  searchByPhoto,
  startPortal,
  type TestPortal,
  waitFor,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

const { TEST_MODELS_DIR } = process.env;

// A hub that has nothing.
let hubRequests = 0;
const hub = createServer((_, response) => {
  hubRequests++;
  response.writeHead(404).end();
});

let portal: TestPortal;
let reportId: string;

beforeAll(async () => {
  const port = await freePort();
  await once(hub.listen(port, '127.0.0.1'), 'listening');
  portal = await startPortal({
    env: { FACE_ENGINE: 'auto', HF_ENDPOINT: `http://127.0.0.1:${port}` },
  });
  reportId = (await portal.acme.staff.postReport(lostPerson(), [await samplePortrait(0)])).id;
  await settle();
});
afterAll(async () => {
  await portal.stop();
  hub.close();
});

const settle = () => Promise.all([portal.acme.settle(), portal.globex.settle()]);
const health = async () => (await portal.acme.admin.get('/tenant/plugins')).body.items[0].health;
const spaces = () =>
  portal.sql<{ space_id: string }>(
    portal.acme,
    'select space_id from embeddings union select space_id from vector_points',
  );

async function search() {
  const { status, model, faces } = await searchByPhoto(
    portal.acme.user,
    await samplePortrait(0, 'other'),
  );
  return { status, model, first: faces[0]?.candidates[0]?.reportId };
}

it('falls back to the offline engine aloud, and asks the hub again at the next start', async () => {
  expect(hubRequests).toBeGreaterThan(0);
  expect(portal.logs.join('')).toContain('will use the less accurate offline engine');
  expect(await health()).toMatchObject({
    status: 'degraded',
    detail: expect.stringContaining('dlib-resnet'),
  });

  hubRequests = 0;
  await portal.startWorker();
  await settle();

  // Once for all tenants.
  expect(hubRequests).toBe(1);
  expect(await search()).toEqual({ status: 'done', model: 'dlib-resnet', first: reportId });
});

it('goes on with the old model while the new one cannot be had', async () => {
  await portal.startWorker({ FACE_ENGINE: 'hub' });
  await waitFor('the backfill to fail once', async () => {
    const tried = await portal.sql(
      portal.acme,
      `select from outbox where name like '%backfill' and attempts > 1`,
    );
    return tried.length > 0;
  });

  expect(await health()).toMatchObject({
    status: 'working',
    detail: expect.stringContaining('Indexing the photos again'),
  });
  expect(await search()).toEqual({ status: 'done', model: 'dlib-resnet', first: reportId });

  const { id } = await portal.acme.staff.postReport(lostPerson(), [await samplePortrait(3)]);
  await waitFor('a new report to be searchable', async () => {
    const { faces } = await searchByPhoto(portal.acme.user, await samplePortrait(3, 'other'));
    return faces[0]?.candidates[0]?.reportId === id;
  });

  await portal.startWorker({ FACE_ENGINE: 'offline' });
  await settle();
  expect((await health()).detail).not.toContain('Indexing the photos again');
});

it.skipIf(!TEST_MODELS_DIR)(
  're-embeds, changes over, and keeps no vector of the old model',
  async () => {
    await portal.startWorker({ FACE_ENGINE: 'hub', MODELS_DIR: TEST_MODELS_DIR! });
    await settle();

    const result = await search();
    expect(result).toEqual({
      status: 'done',
      model: expect.stringMatching(/^sface/),
      first: reportId,
    });
    expect(await spaces()).toEqual([{ space_id: `face-search.${result.model}` }]);
    expect((await health()).status).toBe('ok');
  },
);

it('ends a search as failed, and deletes its photo, when its model is gone', async () => {
  await portal.stopWorker();
  await portal.sql(
    portal.acme,
    `update plugin_values set value = '{"active":"sface-2021dec-dlib"}' where key = 'models'`,
  );
  await portal.startWorker({ FACE_ENGINE: 'hub' });

  expect(await search()).toEqual({ status: 'failed', model: null, first: undefined });
  expect(await portal.sql(portal.acme, 'select id from loose_photos')).toEqual([]);
});
