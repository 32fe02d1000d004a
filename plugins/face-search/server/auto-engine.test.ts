import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  freePort,
  lostPerson,
  samplePortrait,
  searchByPhoto,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { keepHouse } from '../../../packages/core/src/data/housekeeping/housekeeping.ts';
import { clock, MINUTE } from '../../../packages/core/src/platform/clock.ts';

const { TEST_MODELS_DIR = '' } = process.env;

describe.skipIf(!TEST_MODELS_DIR)('FACE_ENGINE=auto', () => {
  let hubRequests = 0;
  const hub = createServer((_, response) => {
    hubRequests++;
    response.writeHead(404).end();
  });
  let portal: TestPortal;
  let models: string;

  const settle = () => Promise.all([portal.acme.settle(), portal.globex.settle()]);
  const searchAll = () =>
    Promise.all(
      [portal.acme, portal.globex].map(async ({ staff }) => {
        const { model, faces } = await searchByPhoto(staff, await samplePortrait(0, 'other'));
        return `${model} ${faces[0]?.candidates[0]?.band}`;
      }),
    );

  beforeAll(async () => {
    const port = await freePort();
    await once(hub.listen(port, '127.0.0.1'), 'listening');
    models = await mkdtemp(join(tmpdir(), 'reunion-models-'));
    portal = await startPortal({
      env: { FACE_ENGINE: 'auto', MODELS_DIR: models, HF_ENDPOINT: `http://127.0.0.1:${port}` },
    });
    for (const { staff } of [portal.acme, portal.globex])
      await staff.postReport(lostPerson(), [await samplePortrait(0)]);
    await settle();
  });
  afterAll(async () => {
    await portal.stop();
    hub.close();
    await rm(models, { recursive: true });
  });

  it('tries again every hour with no restart, and then changes every tenant over', async () => {
    onTestFinished(() => void vi.restoreAllMocks());
    let passed = 0;
    vi.spyOn(clock, 'now').mockImplementation(() => new Date(Date.now() + passed));
    async function after(minutes: number) {
      hubRequests = 0;
      passed += minutes * MINUTE;
      await keepHouse(portal.platform);
      await settle();
    }

    await after(10);
    expect(hubRequests).toBe(0);
    await after(55);
    expect(hubRequests).toBe(1);
    expect(await searchAll()).toEqual(Array(2).fill('dlib-resnet strong'));

    await cp(TEST_MODELS_DIR, models, {
      recursive: true,
      filter: (path) => !path.includes('Xenova'),
    });
    await after(61);
    expect(await searchAll()).toEqual(
      Array(2).fill(expect.stringMatching(/^sface.*-dlib strong$/)),
    );
    expect(
      await portal.sql(portal.acme, `select from plugin_values where key = 'awaiting-hub'`),
    ).toEqual([]);
  });

  it('answers by the stored vectors of SFace alone until it has moved to its successor', async () => {
    const [result = ''] = await searchAll();
    const [successor = ''] = result.split(' ');
    const alone = successor.replace(/-dlib$/, '');
    const space = `face-search.${alone}`;
    await portal.stopWorker();
    await portal.platform.db.query(`update platform_values set value = $1 where key = 'model'`, [
      `"${alone}"`,
    ]);
    for (const [statement, ...params] of [
      [`update plugin_values set value = ? where key = 'models'`, `{"active":"${alone}"}`],
      [
        `insert into vector_spaces (id, plugin_id, dimensions) values (?, 'face-search', 128)`,
        space,
      ],
      [
        `update embeddings set space_id = ?, vector = vector[1:128], detail = detail - 'turn' - 'flaw'`,
        space,
      ],
      ['update vector_points set space_id = ?, vector = subvector(vector, 1, 128)', space],
    ])
      await portal.sql(portal.acme, statement!, params);

    await portal.startWorker({ WORKER_LANES: 'interactive', MODELS_DIR: models });
    expect(await searchAll()).toEqual([`${alone} strong`, result]);

    await portal.startWorker({ MODELS_DIR: models });
    await settle();
    expect(await searchAll()).toEqual([result, result]);
  });
});
