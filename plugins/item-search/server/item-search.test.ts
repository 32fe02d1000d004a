import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { loadConfig, startBackgroundWork } from '@reunion/core';
import { createModelCache } from '@reunion/core/models';
import { cosine } from '@reunion/plugin-sdk/server';
import {
  bodyOf,
  formWith,
  foundDocument,
  foundItem,
  freePort,
  importFile,
  lostItem,
  lostPerson,
  type PeopledTenant,
  plainPhoto,
  searchItems,
  startPortal,
  suggestItem,
  type TestPortal,
} from '@reunion/testing/portal';
import { standInClip } from '@reunion/testing/stand-in-clip';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MODELS } from '../engines/models.ts';
import { itemSearch } from '../server.ts';

const { TEST_MODELS_DIR } = process.env;
const [WALLET, BICYCLE, PERSON] = ['#f27468', '#7af068', '#7a74f0'];

describe.skipIf(!TEST_MODELS_DIR)('item search', () => {
  const served = new Map<string, Buffer>();
  const hub = createServer(({ url = '' }, response) => {
    const file = served.get(url.replace(/\/resolve\/\w+/, ''));
    response.writeHead(file ? 200 : 403).end(file);
  });
  const pins = structuredClone(MODELS.photos.files);
  let portal: TestPortal;
  let acme: PeopledTenant;
  let hubUrl: string;
  let stopWorker: (() => Promise<void>) | undefined;

  /** Inference runs in this thread, which alone knows the stand-in's checksums. */
  async function restartWorker() {
    await stopWorker?.();
    const { platform, env } = portal;
    const config = loadConfig({ ...env, HF_ENDPOINT: hubUrl, ITEM_SEARCH_MODELS: 'all' }, [
      itemSearch,
    ]);
    const models = createModelCache({ directory: config.MODELS_DIR, hubUrl, log: platform.log });
    stopWorker = await startBackgroundWork({ ...platform, config }, ({ task, input }) =>
      itemSearch.inference!.find(({ name }) => name === task)!.run(input, models),
    );
    await Promise.all([acme.settle(), portal.globex.settle()]);
  }

  const found = (properties: Record<string, string>, changes = {}, photos: Buffer[] = []) =>
    acme.staff.postReport(foundItem({ properties, ...changes }), photos);
  const titles = async (by: string | Buffer, client = acme.visitor) =>
    (await searchItems(client, by)).items.map(({ title }) => title);
  const health = async () => (await acme.admin.get('/tenant/plugins')).body.items[0].health;

  beforeAll(async () => {
    for (const { repository, name } of Object.values(MODELS.descriptions.files)) {
      served.set(
        `/${repository}/${name}`,
        await readFile(join(TEST_MODELS_DIR!, repository, name)),
      );
    }
    const port = await freePort();
    await once(hub.listen(port, '127.0.0.1'), 'listening');
    hubUrl = `http://127.0.0.1:${port}`;
    portal = await startPortal({ plugins: [itemSearch] });
    acme = portal.acme;

    // Posted while there is no model, so that they have to be caught up on.
    await found({ title: 'Suitcase', colour: 'red' });
    await found({ title: 'Thing 1' }, {}, [await plainPhoto(WALLET)]);
    await found({ title: 'Thing 2' }, {}, [await plainPhoto(BICYCLE)]);
    await found({ title: 'Thing 3' }, {}, [await plainPhoto(PERSON)]);
    await acme.staff.postReport(lostPerson(), [await plainPhoto(WALLET)]);
    await acme.staff.postReport(foundDocument(), [await plainPhoto(WALLET)]);
    await acme.settle();
    await portal.stopWorker();
    await restartWorker();
  });
  afterAll(async () => {
    Object.assign(MODELS.photos.files, pins);
    await stopWorker?.();
    await portal.stop();
    hub.close();
  });

  describe('when the hub has only the model of descriptions', () => {
    it('embeds no hidden identifier that was typed again', async () => {
      const { admin, staff } = portal.globex;
      const serial = { key: 'serial', label: 'Serial', type: 'identifier', visibility: 'staff' };
      bodyOf(
        await admin.post('/categories', {
          key: 'tools',
          name: 'Tools',
          subject: 'item',
          properties: [serial],
        }),
      );
      const ids = [];
      for (const number of ['9047712', '5518306']) {
        const tool = {
          category: 'tools',
          comment: `Drill ${number}`,
          properties: { serial: number },
        };
        ids.push((await staff.postReport(foundItem(tool))).id);
      }
      await portal.globex.settle();

      const counts = `select count(*)::int as stored, count(distinct vector)::int as different
        from embeddings where report_id in (?)`;
      expect(await portal.sql(portal.globex, counts, [ids])).toEqual([{ stored: 2, different: 1 }]);
    });

    it('turns off search by photo alone, and says so', async () => {
      const form = formWith('photo', [await plainPhoto()]);
      const byPhoto = await acme.user.call('POST', '/plugins/item-search/photo-searches', { form });

      expect(await health()).toEqual({
        status: 'degraded',
        detail: expect.stringMatching(
          /using Xenova\/all-MiniLM.*Photos: off, because Xenova\/clip/,
        ),
      });
      expect(byPhoto.body.code).toBe('model_unavailable');
      expect((await titles('crimson luggage'))[0]).toBe('Suitcase');
      expect(await suggestItem(acme.user, await plainPhoto('#b3202a'))).toMatchObject({
        status: 'done',
        properties: { colour: 'red' },
      });
    });

    it('shows each searcher only what they may see, also when reading an earlier search', async () => {
      await found({ title: 'Violin' }, { audience: 'staff' });
      const guitar = await found({ title: 'Guitar' });
      await acme.settle();
      const earlier = await searchItems(acme.user, 'string instrument');

      expect(await titles('string instrument', acme.staff)).toEqual(
        expect.arrayContaining(['Violin', 'Guitar']),
      );
      expect(earlier.items.map(({ title }) => title)).toContain('Guitar');
      expect(earlier.items.map(({ title }) => title)).not.toContain('Violin');
      expect(await titles('string instrument', portal.globex.staff)).toEqual([]);

      bodyOf(await acme.staff.patch(`/reports/${guitar.id}`, { status: 'hidden' }));
      const again = await acme.user.get(`/plugins/item-search/searches/${earlier.id}`);
      expect(JSON.stringify(again.body)).not.toContain('Guitar');
    });

    it('embeds a value only while it is public', async () => {
      const contents = { key: 'contents', label: 'Contents', type: 'text', visibility: 'public' };
      const title = { ...contents, key: 'title', label: 'Title', matching: 'name' };
      bodyOf(
        await acme.admin.post('/categories', {
          key: 'box',
          name: 'Box',
          subject: 'item',
          properties: [title, contents],
        }),
      );
      await found({ title: 'Parcel', contents: 'stethoscope and syringes' }, { category: 'box' });
      await acme.settle();
      expect(await titles('medical stethoscope')).toContain('Parcel');

      const box = bodyOf(await acme.admin.get('/categories/box'));
      const properties = [title, { ...contents, visibility: 'staff' }];
      bodyOf(await acme.admin.put('/categories/box', { ...box, properties }));

      expect(await titles('medical stethoscope')).not.toContain('Parcel');
      await acme.settle();
      expect(await titles('medical stethoscope', acme.staff)).not.toContain('Parcel');
      expect(await titles('cardboard package')).toContain('Parcel');
    });

    it('tells the matcher of descriptions that mean the same', async () => {
      const kept = await found({ title: 'Spectacles', colour: 'black' });
      const lost = await acme.user.postReport(
        lostItem({ properties: { title: 'Eyeglasses', colour: 'black' } }),
      );
      await acme.settle();

      const { items } = bodyOf(await acme.staff.get(`/reports/${lost.id}/matches`));
      const match = items.find(({ reportId }: { reportId: string }) => reportId === kept.id);
      expect(JSON.stringify(match.reasons)).toContain('The descriptions mean much the same');
    });

    it('embeds an import’s reports together, as it would one by one, before they are matched', async () => {
      const things = ['Perambulator', 'A large couch with cushions'];
      const posted = await found({ title: things[0]! });
      const { id } = await importFile(
        acme,
        `Lost or found,What is it?\nfound,${things[0]}\nlost,${things[1]}\nfound,Sofa`,
      );
      await acme.settle();

      const rows = await portal.sql<{ id: string; vector: number[]; written: string }>(
        acme,
        `select r.id, vector, e.xmin::text as written from embeddings e join reports r on r.id = report_id
        where import_id = ? or r.id = ? order by r.id`,
        [id, posted.id],
      );
      const [alone, padded, lost, sofa] = rows;
      expect(new Set(rows.slice(1).map(({ written }) => written)).size).toBe(1);
      expect(cosine(alone!.vector, padded!.vector)).toBeCloseTo(1, 5);
      const { items } = bodyOf(await acme.staff.get(`/reports/${lost!.id}/matches`));
      expect(items).toContainEqual(
        expect.objectContaining({
          reportId: sofa!.id,
          reasons: expect.arrayContaining(['The descriptions mean much the same']),
        }),
      );
    });
  });

  describe('with a stand-in for CLIP', () => {
    beforeAll(async () => {
      const files = standInClip();
      for (const part of ['tokenizer', 'text', 'vision'] as const) {
        const [file, bytes] = [MODELS.photos.files[part], files[part]];
        Object.assign(file, {
          bytes: bytes.length,
          sha256: createHash('sha256').update(bytes).digest('hex'),
        });
        served.set(`/${file.repository}/${file.name}`, bytes);
      }
      await restartWorker();
    });

    it('finds an item by a photo of a similar one, and by words that only its photo fits', async () => {
      expect((await health()).status).toBe('ok');
      expect(await titles(await plainPhoto('#e87a6c'))).toEqual(['Thing 1']);
      expect(await titles('bicycle')).toContain('Thing 2');
      expect(await titles('bicycle')).not.toContain('Thing 1');
    });

    it('embeds no photo of a person or a document, even in an item’s report', async () => {
      const embedded = await portal.sql(
        acme,
        `select r.properties ->> 'title' as title from embeddings e
        join reports r on r.id = e.report_id where e.photo_id is not null order by 1`,
      );

      expect(embedded).toEqual([{ title: 'Thing 1' }, { title: 'Thing 2' }]);
      expect(await titles(await plainPhoto(PERSON))).toEqual([]);
    });

    it('finds by a photo that only staff see for staff alone, and by the others as before', async () => {
      const { staff, visitor } = portal.globex;
      const like = await plainPhoto(WALLET);
      const post = (title: string, photos: Buffer[]) =>
        staff.postReport(foundItem({ properties: { title }, staffOnlyUploads: [0] }), photos);
      await post('Private', [like]);
      await post('Both', [like, await plainPhoto('#e87a6c')]);
      await portal.globex.settle();

      expect(await titles(like, visitor)).toEqual(['Both']);
      expect((await titles(like, staff)).toSorted()).toEqual(['Both', 'Private']);
    });

    it('suggests a title and one of the tenant’s categories', async () => {
      bodyOf(
        await acme.admin.post('/categories', {
          key: 'wallets',
          name: 'Wallets',
          subject: 'item',
          properties: [],
        }),
      );

      expect(await suggestItem(acme.user, await plainPhoto(WALLET))).toMatchObject({
        category: 'wallets',
        properties: { title: 'Wallet', colour: 'red' },
      });
      expect(await suggestItem(acme.user, await plainPhoto(BICYCLE))).not.toHaveProperty(
        'category',
      );
    });
  });
});
