import {
  type ApiClient,
  bodyOf,
  formWith,
  foundPerson,
  groupPhoto,
  lostItem,
  lostPerson,
  plainPhoto,
  samplePortrait,
  searchByPhoto,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import sharp from 'sharp';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';

let portal: TestPortal;
let tenant: TestTenant;
let user: ApiClient;
let tenants = 0;

beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop());
beforeEach(async () => {
  tenant = await TestTenant.create(portal, `photos${++tenants}`);
  user = await tenant.signUp();
});

const turned = (photo: Buffer, degrees: number) => sharp(photo).rotate(degrees).toBuffer();
const dimmed = (photo: Buffer) => sharp(photo).linear(0.12, 0).jpeg({ quality: 95 }).toBuffer();

async function report(photos: Buffer[], details = lostPerson()) {
  const { id } = await user.postReport(details, photos);
  await tenant.settle();
  return id;
}

describe('a photo that lies on its side or upside down', () => {
  it.each([90, 180, 270])('finds the person, and is found, turned by %i', async (degrees) => {
    const [first, other] = [await samplePortrait(1), await samplePortrait(1, 'other')];
    const reportId = await report([await turned(first, degrees)]);

    const byUpright = await searchByPhoto(user, other);
    const byTurned = await searchByPhoto(user, await turned(other, degrees));

    const candidates = [{ reportId, band: 'strong', turn: 360 - degrees }];
    expect(byUpright.faces).toMatchObject([{ turn: 0, candidates }]);
    expect(byTurned.faces).toMatchObject([{ turn: 360 - degrees, candidates }]);
  });

  it('is matched', async () => {
    await report([await turned(await samplePortrait(1), 180)]);
    const nameless = foundPerson({ properties: { firstName: '' } });
    await report([await turned(await samplePortrait(1, 'other'), 90)], nameless);

    expect(bodyOf(await tenant.admin.get('/matches')).items).toMatchObject([
      { reasons: expect.arrayContaining(['The faces in the photos are very alike']) },
    ]);
  });

  it('is read again if an earlier version has indexed it', async () => {
    const reportId = await report([await turned(await samplePortrait(1), 180)]);
    await portal.stopWorker();
    await portal.sql(
      tenant,
      `update embeddings set vector = array_fill(0.1, array[128]), detail = detail - 'turn' - 'flaw'`,
    );
    await portal.sql(
      tenant,
      `update plugin_values set value = value - 'coverage' where key = 'models'`,
    );

    await portal.startWorker();
    await tenant.settle();

    const { faces } = await searchByPhoto(user, await samplePortrait(1, 'other'));
    expect(faces[0]!.candidates).toMatchObject([{ reportId, band: 'strong', turn: 180 }]);
  });
});

describe('a poor face', () => {
  it('is named, in the search or in the report, and is never a strong resemblance', async () => {
    const [good, poor] = [await samplePortrait(1), await dimmed(await samplePortrait(3))];
    const [ofGood, ofPoor] = [await report([good]), await report([poor])];

    expect((await searchByPhoto(user, await dimmed(good))).faces).toMatchObject([
      { flaw: 'dark', candidates: [{ reportId: ofGood, band: 'possible', flaw: null }] },
    ]);
    expect((await searchByPhoto(user, await samplePortrait(3))).faces).toMatchObject([
      { flaw: null, candidates: [{ reportId: ofPoor, band: 'possible', flaw: 'dark' }] },
    ]);
  });

  it('is told to the reporter until the report has a good one', async () => {
    const stateOf = async (id: string) =>
      bodyOf(await user.get(`/plugins/face-search/reports/${id}/faces`)).state;
    const id = await report([await plainPhoto()]);
    async function add(photo: Buffer) {
      bodyOf(await user.call('PATCH', `/reports/${id}`, { form: formWith('photos', [photo], {}) }));
    }
    expect(await stateOf(id)).toBe('no-face');

    await portal.stopWorker();
    await add(await dimmed(await samplePortrait(1)));
    expect(await stateOf(id)).toBe('pending');
    await portal.startWorker();
    await tenant.settle();
    expect(await stateOf(id)).toBe('dark');

    await add(await samplePortrait(1));
    await tenant.settle();
    expect(await stateOf(id)).toBe('good');
    expect(await stateOf(await report([await plainPhoto()], lostItem()))).toBe('not-indexed');
  });
});

describe('several photos', () => {
  it('are one person, shown by a good one, and all are deleted', async () => {
    const reportId = await report([await samplePortrait(1)]);
    const other = await samplePortrait(1, 'other');
    const photos = [await dimmed(other), await plainPhoto(), other, await turned(other, 90)];

    const { faces } = await searchByPhoto(user, ...photos);

    expect(faces).toMatchObject([
      { photoIndex: 2, photosUsed: 2, flaw: null, candidates: [{ reportId, band: 'strong' }] },
    ]);
    expect(await portal.sql(tenant, 'select id from loose_photos')).toEqual([]);
  });

  it('follow the person into a group, and leave the others apart', async () => {
    const reportId = await report([await samplePortrait(1)]);

    const { faces } = await searchByPhoto(
      user,
      await samplePortrait(1, 'other'),
      await groupPhoto(),
    );

    expect(faces).toMatchObject([
      { photoIndex: 0, photosUsed: 2, candidates: [{ reportId }] },
      { photoIndex: 1, photosUsed: 1 },
      { photoIndex: 1, photosUsed: 1 },
    ]);
  });

  it('are refused past four', async () => {
    const form = formWith('photo', Array(5).fill(await plainPhoto()));

    const { status, body } = await user.call('POST', '/plugins/face-search/searches', { form });

    expect({ status, code: body.code }).toEqual({ status: 422, code: 'too_many_photos' });
  });
});

it('stores no vector with a result', async () => {
  await report([await samplePortrait(1)]);
  await searchByPhoto(user, await samplePortrait(1, 'other'));

  const stored = await portal.sql(
    tenant,
    `select value from plugin_values where key like 'search:%'`,
  );

  expect(JSON.stringify(stored)).toContain('strong');
  expect(JSON.stringify(stored)).not.toContain('vector');
});
