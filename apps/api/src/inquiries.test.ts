import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { inquiryStatusSchema, readsInquiry, startsInquiry } from '@reunion/contracts';
import { defineInquiry, definePlugin, defineRoutes } from '@reunion/plugin-sdk/server';
import {
  ApiClient,
  bodyOf,
  formWith,
  freePort,
  lostPerson,
  plainPhoto,
  samplePortrait,
  startPortal,
  type TestPortal,
  waitFor,
} from '@reunion/testing/portal';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { RECHECK_MS } from '../../../packages/core/src/platform/http/await-result.ts';
import { createApi } from './api.ts';
import { plugins } from './plugins.ts';

const QUESTIONS = '/plugins/oracle/questions';

/** The worker answers once `gate` has resolved. */
let gate = Promise.resolve();
let openGate = (): void => {};
const closeGate = () => void (gate = new Promise((resolve) => (openGate = resolve)));
/** The ids that the API has read, once for each reading. */
let readings: string[] = [];

const sizes = defineInquiry({
  name: 'sizes',
  answer: z.array(z.int()),
  keptSeconds: 600,
  async run(_ctx, { photo, photos }) {
    await gate;
    if (photo !== photos[0]) throw new Error('`photo` is not the first');
    return photos.map(({ length }) => length);
  },
});

const readQuestion = {
  summary: 'The sizes of my photos',
  access: 'user',
  ...readsInquiry,
  response: z.object({ id: z.uuid(), status: inquiryStatusSchema, sizes: z.array(z.int()) }),
} as const;

const oracle = definePlugin({
  id: 'oracle',
  name: 'Oracle',
  description: 'Answers when the test lets it.',
  settings: z.strictObject({}),
  jobs: [sizes.job],
  routes: defineRoutes(
    {
      'POST /questions': {
        summary: 'Ask for the sizes of some photos',
        access: 'user',
        upload: { field: 'photos', maxFiles: 3 },
        ...startsInquiry(readQuestion),
      },
      'GET /questions/:id': readQuestion,
    },
    {
      'POST /questions': async (ctx, { files }) => ({ id: await sizes.ask(ctx, { files }) }),
      'GET /questions/:id': async (ctx, { params: { id } }) => {
        const { status, answer = [] } = await sizes.read(ctx, id);
        readings.push(id);
        return { id, status, sizes: answer };
      },
    },
  ),
});

let portal: TestPortal;
let acme: TestPortal['acme'];
let photo: Buffer;
beforeAll(async () => {
  portal = await startPortal({ plugins: [...plugins, oracle] });
  ({ acme } = portal);
  photo = await plainPhoto();
});
afterEach(async () => {
  openGate();
  await acme.settle();
  readings = [];
});
afterAll(() => portal.stop());

const preferring = (prefer?: string): Record<string, string> => (prefer ? { prefer } : {});
const ask = (client: ApiClient, prefer?: string, photos = [photo]) =>
  client.call('POST', QUESTIONS, { form: formWith('photos', photos), headers: preferring(prefer) });
const read = (client: ApiClient, id: string, prefer?: string) =>
  client.call('GET', `${QUESTIONS}/${id}`, { headers: preferring(prefer) });
const firstReading = () => waitFor('the request to wait', () => readings[0]);

async function keptPhotos() {
  const files = await readdir(portal.dataDir, { recursive: true });
  return [
    ...files.filter((name) => /^incoming\/|\.jpeg$/.test(name)),
    ...(await portal.sql(acme, 'select id from loose_photos')),
  ];
}

/** After this, nothing but a wake-up or its deadline makes a request read again. */
async function stopRechecks() {
  await waitFor('the API to listen', async () => {
    readings = [];
    closeGate();
    await ask(acme.user, 'wait=1');
    openGate();
    return readings.length <= 3;
  });
  readings = [];
  const { setTimeout: real } = globalThis;
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((run, ms, ...values) =>
    real(run, ms === RECHECK_MS ? 100_000 : ms, ...values),
  );
}

describe('with several photos', () => {
  it('gets them in order, and keeps none', async () => {
    const portrait = await samplePortrait(0);

    const { body } = await ask(acme.user, 'wait=25', [photo, portrait, photo]);

    const [first, second, third] = body.sizes;
    expect([body.sizes.length, third]).toEqual([3, first]);
    expect(second).toBeGreaterThan(first);
    expect(await keptPhotos()).toEqual([]);
  });

  it('keeps none when one is refused', async () => {
    const answer = await ask(acme.user, 'wait=25', [photo, photo, Buffer.from('%PDF-1.7')]);

    expect(answer).toMatchObject({ status: 422, body: { code: 'photo_not_an_image' } });
    expect(await keptPhotos()).toEqual([]);
  });

  it('fails, and keeps none, when one has been lost', async () => {
    await portal.stopWorker();
    const { id } = bodyOf(await ask(acme.user, undefined, [photo, photo]));
    const [lost] = await portal.sql<{ id: string }>(acme, 'select id from loose_photos');
    await portal.platform.files.delete(acme.id, `${lost!.id}-large.jpeg`);
    await portal.startWorker();

    expect(await read(acme.user, id, 'wait=25')).toMatchObject({
      status: 200,
      body: { status: 'failed' },
    });
    expect(await keptPhotos()).toEqual([]);
  });
});

describe('Prefer: wait', () => {
  it.each([undefined, 'respond-async', 'wait=soon'])('is not applied for %s', async (prefer) => {
    const { status, body, headers } = await ask(acme.user, prefer);

    expect([status, body]).toEqual([202, { id: expect.any(String) }]);
    expect(headers['preference-applied']).toBeUndefined();
    expect(headers.vary).toContain('Prefer');
  });

  it('gives the result as its GET does, and says how long it would have waited', async () => {
    const { status, body, headers } = await ask(acme.user, 'handling=lenient, Wait=3600');

    expect([status, body.status, headers['preference-applied']]).toEqual([200, 'done', 'wait=25']);
    expect(headers['cache-control']).toBe('no-store');
    expect(body).toEqual((await read(acme.user, body.id)).body);
  });

  it('gives the usual answers when the time runs out, and can go on with the GET', async () => {
    closeGate();
    const { status, body } = await ask(acme.user, 'wait=1');
    expect([status, body]).toEqual([202, { id: expect.any(String) }]);
    expect((await read(acme.user, body.id, 'wait=1')).body.status).toBe('pending');

    readings = [];
    const waiting = read(acme.user, body.id, 'wait=25');
    await firstReading();
    openGate();

    expect(await waiting).toMatchObject({ status: 200, body: { status: 'done' } });
  });

  it('is woken by the worker', async () => {
    await stopRechecks();
    closeGate();
    const waiting = ask(acme.user, 'wait=25');
    await firstReading();
    openGate();

    expect((await waiting).status).toBe(200);
    expect(readings).toHaveLength(2);
  });

  it.runIf(process.env.TEST_DATABASE_URL)('listens again after losing its connection', async () => {
    const { db } = portal.platform;
    const from = `from pg_stat_activity where datname = current_database() and query = 'listen wake_up'`;
    const listeners = () => db.query(`select ${from}`);
    await ask(acme.user, 'wait=25');
    await waitFor('a listener', async () => (await listeners()).length === 1);

    await db.query(`select pg_terminate_backend(pid, 10000) ${from}`);

    await waitFor('a new listener', async () => {
      expect((await ask(acme.user, 'wait=25')).status).toBe(200);
      return (await listeners()).length === 1;
    });
  });

  it('finds the result though the wake-up is lost', async () => {
    const { db } = portal.platform;
    const bookkeep = db.bookkeep.bind(db);
    vi.spyOn(db, 'bookkeep').mockImplementation((tenantId, sql, params) =>
      sql.includes('pg_notify')
        ? Promise.reject(new Error('Lost'))
        : bookkeep(tenantId, sql, params),
    );
    closeGate();
    const waiting = ask(acme.user, 'wait=25');
    await firstReading();
    openGate();

    expect(await waiting).toMatchObject({ status: 200, body: { status: 'done' } });
  });

  it('holds no connection and no upload, so more can wait than the pools have', async () => {
    closeGate();
    const { id } = bodyOf(await ask(acme.user));
    const waiting = [
      ask(acme.user, 'wait=25'),
      ...Array.from({ length: 40 }, () => read(acme.user, id, 'wait=25')),
    ];
    await waitFor('all to wait', () => readings.length > 40 && new Set(readings).size === 2);

    expect(await readdir(`${portal.dataDir}/incoming`)).toEqual([]);
    expect((await acme.user.get('/reports')).status).toBe(200);
    openGate();
    for (const { body } of await Promise.all(waiting)) expect(body.status).toBe('done');
  });

  it('gives nothing to someone who was signed out meanwhile', async () => {
    const user = await acme.signUp();
    closeGate();
    const waiting = ask(user, 'wait=25');
    await firstReading();
    bodyOf(await user.delete('/sessions/current'));
    openGate();

    expect((await waiting).status).toBe(401);
  });

  it('ends when the client has gone', async () => {
    closeGate();
    const { id } = bodyOf(await ask(acme.user));
    const cookie = [...acme.user.cookies].map((pair) => pair.join('=')).join('; ');
    const call = request({
      host: '127.0.0.1',
      port: portal.port,
      path: `/api/v1${QUESTIONS}/${id}`,
      headers: { host: `acme.localhost:${portal.port}`, cookie, prefer: 'wait=25' },
    });
    call.on('error', () => {}).end();
    await firstReading();
    const logged = portal.logs.length;
    call.destroy();

    const hasEnded = () => portal.logs.slice(logged).join('').includes(`${QUESTIONS}/:id`);
    await waitFor('the request to end well before its time', hasEnded, 15_000);
    expect((await read(acme.user, id)).body.status).toBe('pending');
  });

  it('ends with a 202 when its API stops, and another API has the result', async () => {
    const api = createApi(portal.platform);
    const port = await freePort();
    const server = createServer(api.handle).listen(port, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const client = new ApiClient(port, 'acme.localhost');
    for (const [name, value] of acme.user.cookies) client.cookies.set(name, value);
    closeGate();
    let status = 0;
    void ask(client, 'wait=25').then((answer) => (status = answer.status));
    const id = await firstReading();

    await api.close();

    expect(await waitFor('an answer well before its time', () => status, 15_000)).toBe(202);
    openGate();
    expect((await read(acme.user, id, 'wait=25')).body.status).toBe('done');
  });

  it('is described with both answers for every search and scan', async () => {
    const { paths } = bodyOf(await acme.visitor.get('/openapi.json'));

    for (const [start, results] of [
      ['face-search/searches'],
      ['document-scan/scans'],
      ['item-search/searches'],
      ['item-search/photo-searches', 'item-search/searches'],
      ['item-search/suggestions'],
    ]) {
      const { post } = paths[`/plugins/${start}`];
      const { get } = paths[`/plugins/${results ?? start}/{id}`];
      expect(Object.keys(post.responses)).toEqual(['200', '202', 'default']);
      expect(post.responses[200].content).toEqual(get.responses[200].content);
      for (const { parameters } of [post, get]) {
        expect(parameters).toContainEqual(
          expect.objectContaining({ name: 'Prefer', in: 'header' }),
        );
      }
    }
  });

  it('audits the hidden details that a face search shows to staff', async () => {
    const portrait = await samplePortrait(0);
    const contact = { name: 'Aline', phone: '+250788123456' };
    const report = await acme.user.postReport({ ...lostPerson(), contact }, [portrait]);
    await acme.settle();

    const { body } = await acme.staff.call('POST', '/plugins/face-search/searches', {
      form: formWith('photo', [portrait]),
      headers: { prefer: 'wait=25' },
    });

    expect(body.faces[0].candidates[0].report).toMatchObject({ id: report.id, contact });
    expect(
      await portal.sql(
        acme,
        'select action, report_ids from audit_entries where actor_id = ? and kind in (?) order by id',
        [acme.staff.id, ['search', 'read']],
      ),
    ).toEqual([
      { action: 'face-search/searched', report_ids: [] },
      { action: 'read.report', report_ids: [report.id] },
    ]);
  });
});
