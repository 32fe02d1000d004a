import {
  bodyOf,
  formWith,
  lostItem,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
let globex: TestPortal['globex'];

beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme, globex } = portal);
});
afterAll(() => portal.stop());

const manifestOf = async ({ visitor }: typeof acme) => bodyOf(await visitor.get('/brand/manifest'));

/** Each icon as its manifest names it, with its real format and size, and two of its pixels. */
async function iconsOf(tenant: typeof acme) {
  const icons = [];
  for (const { src, purpose, sizes } of (await manifestOf(tenant)).icons) {
    const image = sharp((await tenant.visitor.fetch('GET', src)).bytes);
    const { format, width, height } = await image.metadata();
    const pixels = await image.ensureAlpha().raw().toBuffer();
    const at = (x: number, y: number) => pixels.readUInt32BE(4 * (y * width + x)).toString(16);
    expect(`${format} ${width}x${height}`).toBe(`png ${sizes}`);
    icons.push([`${purpose} ${sizes}`, at(0, 0), at(width / 2, height / 2)]);
  }
  return icons;
}

it('installs each portal under its own name and colour, with the default mark', async () => {
  const theme = { accent: '#7a1f3d', headings: 'serif' };
  bodyOf(await acme.admin.patch('/tenant', { name: 'Lake Coaches', theme }));

  expect(await manifestOf(acme)).toMatchObject({ name: 'Lake Coaches', theme_color: '#7a1f3d' });
  expect((await manifestOf(globex)).theme_color).not.toBe('#7a1f3d');
  expect(await iconsOf(acme)).toEqual([
    ['any 192x192', '0', '7a1f3dff'],
    ['any 512x512', '0', '7a1f3dff'],
    ['maskable 192x192', '7a1f3dff', '7a1f3dff'],
    ['maskable 512x512', '7a1f3dff', '7a1f3dff'],
  ]);
});

it('draws the icons from an uploaded one, at new addresses', async () => {
  const before = await manifestOf(acme);
  const red = sharp({ create: { width: 300, height: 300, channels: 3, background: '#f00' } });
  const form = formWith('photo', [await red.png().toBuffer()]);
  bodyOf(await acme.admin.call('PUT', '/tenant/pictures/icon', { form }));

  expect((await manifestOf(acme)).icons[0].src).not.toBe(before.icons[0].src);
  expect(await iconsOf(acme)).toEqual([
    ['any 192x192', 'ff0000ff', 'ff0000ff'],
    ['any 512x512', 'ff0000ff', 'ff0000ff'],
    ['maskable 192x192', 'ffffffff', 'ff0000ff'],
    ['maskable 512x512', 'ffffffff', 'ff0000ff'],
  ]);
});

it('gives the forms their categories, and the whole levels of places that are few enough', async () => {
  const depots = ['Rwanda', 'Depots'];
  bodyOf(await acme.admin.post('/places', { parent: ['Rwanda'], names: ['Depots'] }));
  const { categories, places } = bodyOf(await acme.visitor.get('/offline-forms'));

  expect(categories).toEqual(bodyOf(await acme.visitor.get('/categories')).items);
  expect(places).toContainEqual(depots);
  expect(places.filter(({ length }: string[]) => length === 4)).toHaveLength(416);
  expect(places.filter(({ length }: string[]) => length > 4)).toEqual([]);
  expect(bodyOf(await globex.visitor.get('/offline-forms')).places).not.toContainEqual(depots);
});

it('files a report only for the account that wrote it', async () => {
  const headers = { 'expected-account': bodyOf(await acme.user.get('/me')).user.id };
  const post = (client: typeof acme.user) =>
    client.call('POST', '/reports', { json: lostItem(), headers });

  expect(await post(acme.staff)).toMatchObject({ status: 401, body: { code: 'not_signed_in' } });
  expect(bodyOf(await acme.staff.get('/reports?mine=true')).items).toEqual([]);
  expect((await post(acme.user)).status).toBe(201);
});
