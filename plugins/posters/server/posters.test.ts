import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import {
  addOffice,
  type ApiClient,
  bodyOf,
  foundDocument,
  foundItem,
  foundPerson,
  idsOf,
  logAt,
  lostPerson,
  MAIL_ONLY,
  type PeopledTenant,
  plainPhoto,
  startPortal,
  type TestPortal,
  withoutRandomParts,
} from '@reunion/testing/portal';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { FONTS } from '../drawing/fonts.ts';

/** Set it to a folder to look at the pages. */
const { SCREENSHOTS } = process.env;
const LONG_NAME = {
  firstName: 'Marie-Thérèse Françoise Immaculée Zoë',
  lastName: 'NYIRAHABIMANA-MUKANDAYISENGA Ŋozi'.normalize('NFD'),
};

const CHILD = {
  firstName: 'Keza',
  lastName: 'Uwase',
  age: 9,
  sex: 'female',
  race: 'Secret',
  countryOfOrigin: 'Burundi',
  clothing: 'A blue school dress and white sandals',
  marks: 'A small scar above her left eye',
};
const STORY =
  'She left school at noon with two friends. They went towards the market by the main road. ';
const ASTHMA = 'She has asthma. She needs her blue pump twice a day.';
const WHOLE = { shortened: [], leftOut: [], unprintable: [] };

let portal: TestPortal;
let acme: PeopledTenant;
let pdfium: PDFiumLibrary;

beforeAll(async () => {
  [portal, pdfium] = await Promise.all([startPortal({ env: MAIL_ONLY }), PDFiumLibrary.init()]);
  acme = portal.acme;
});
afterAll(async () => {
  pdfium.destroy();
  await portal.stop();
});

const get = (client: ApiClient, id: string, sheet: string) =>
  client.get(`/plugins/posters/reports/${id}/${sheet}`);

async function look(picture: sharp.Sharp, name: string) {
  if (SCREENSHOTS) {
    await mkdir(SCREENSHOTS, { recursive: true });
    await picture.clone().toFile(join(SCREENSHOTS, `${name}.png`));
  }
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { ...info, data, url: jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data };
}

/** Renders it with the engine of Chromium's PDF viewer. */
async function open(pdf: Buffer, name: string, scale = 1.5) {
  const document = await pdfium.loadDocument(pdf);
  const page = document.getPage(0);
  const text = page.getText().replaceAll(/\s+/g, ' ');
  const { data, width, height } = await page.render({ scale, render: 'bitmap' });
  const seen = await look(sharp(data, { raw: { width, height, channels: 4 } }), name);
  const pages = document.getPageCount();
  document.destroy();
  return { ...seen, text, pages };
}

it('makes an A4 poster whose code leads to the report, with nothing hidden even for staff', async () => {
  const properties = {
    ...LONG_NAME,
    age: 31,
    sex: 'female',
    dateOfBirth: '1994-07-19',
    clothing: 'A red <b>wrap</b> 🙏',
  };
  const contact = { name: 'Mother', email: 'mother@example.org', phone: '0788123456' };
  const report = await acme.staff.postReport(lostPerson({ properties, contact }), [
    await plainPhoto(),
  ]);

  const answer = await get(acme.staff, report.id, 'poster?language=fr');
  const poster = await open(answer.bytes, 'poster-a4');
  const square = await look(
    sharp((await get(acme.visitor, report.id, 'poster?format=png')).bytes),
    'poster-square',
  );

  const url = `http://acme.localhost:${portal.port}/reports/${report.id}`;
  expect(answer.headers).toMatchObject({
    'content-type': 'application/pdf',
    'cache-control': 'no-store',
  });
  expect(poster).toMatchObject({ url, pages: 1, width: 892 });
  expect(square).toMatchObject({ url, width: 1080, height: 1080 });
  for (const part of [
    'Marie-Thérèse Françoise Immaculée Zoë',
    'Ŋozi',
    '31 ans',
    'A red <b>wrap</b>',
    report.reference,
  ]) {
    expect(poster.text).toContain(part);
  }
  expect(withoutRandomParts(poster.text)).not.toMatch(/1994|mother@|788123456|…/);
});

it.each([
  [0, 'Under 1 year old'],
  ['8m', '8 months old'],
])('gives an infant’s age of %s in words', async (age, line) => {
  const { id } = await acme.staff.postReport(
    lostPerson({ properties: { firstName: 'Keza', age } }),
  );

  const poster = await open((await get(acme.visitor, id, 'poster')).bytes, 'poster-infant', 0.2);

  expect(poster.text).toContain(line);
});

it('keeps the longest values inside the page, and the code readable', async () => {
  const properties = {
    firstName: 'W'.repeat(200),
    lastName: '李小龍',
    marks: 'A scar. '.repeat(250).trim(),
  };
  const { id } = await acme.staff.postReport(lostPerson({ properties, comment: 'x'.repeat(5000) }));

  const { url, text, data, width, height } = await open(
    (await get(acme.visitor, id, 'poster')).bytes,
    'poster-long',
  );

  const margin = Array.from({ length: height }, (_, y) => [
    data[(y * width + 30) * 4],
    data[(y * width + width - 30) * 4],
  ]);
  expect(new Set(margin.flat())).toEqual(new Set([255]));
  expect(url).toContain(id);
  expect(text).toMatch(/Look for: A scar\..* … [x ]+… Have you seen/);
});

it.each([
  ['Ethiopic', 'ሰላም', 'ተስፋዬ'],
  ['Arabic', 'أحمد', 'مصطفى'],
  ['Hebrew', 'שרה', 'כהן'],
  ['Devanagari', 'लक्ष्मी', 'शर्मा'],
  ['Gujarati', 'કિર્તિ', 'પટેલ'],
  ['Gurmukhi', 'ਹਰਪ੍ਰੀਤ', 'ਸਿੰਘ'],
  ['Bengali', 'শ্রীকান্ত', 'রায়'],
  ['Tamil', 'கோபால்', 'முருகன்'],
  ['Chinese', '李', '小龍'],
  ['Japanese', '渡辺', 'さくら'],
  ['Korean', '김', '민준'],
])('prints a name in %s', async (script, firstName, lastName) => {
  const { id, title } = await acme.staff.postReport(
    lostPerson({ properties: { firstName, lastName } }),
  );

  const { text, data, width } = await open(
    (await get(acme.visitor, id, 'poster')).bytes,
    `poster-${script}`,
    0.5,
  );

  const nameRows = data.subarray(80 * width * 4, 120 * width * 4);
  // This version of PDFium turns right-to-left text round, as if it were stored from the left.
  expect(text).toContain(
    /Arabic|Hebrew/.test(script) ? title.split('').toReversed().join('') : title,
  );
  expect(nameRows.filter((value) => value < 64).length).toBeGreaterThan(600);
  expect((await get(acme.visitor, id, 'poster/preview?format=png')).body).toMatchObject(WHOLE);
});

it('prints other scripts on a label, and says which letters it has no font for', async () => {
  const post = (nameOnDocument) =>
    acme.staff.postReport(foundDocument({ properties: { documentType: 'Card', nameOnDocument } }));
  const [known, unknown] = [await post('ሰላም ተስፋዬ'), await post('Tala ⵜⴰⵍⴰ')];

  const { text } = await open(
    (await get(acme.staff, known.id, 'label')).bytes,
    'label-ethiopic',
    3,
  );

  expect(text).toContain('ሰላም ተስፋዬ');
  expect((await get(acme.staff, known.id, 'label/preview')).body).toMatchObject(WHOLE);
  expect((await get(acme.staff, unknown.id, 'label/preview')).body.unprintable).toEqual(['ⵜⴰⵍⴰ']);
});

it('reads like a notice, with the district, the medical need and whom to call', async () => {
  bodyOf(await acme.admin.patch('/tenant', { contact: { phone: '0788 000 111' } }));
  const { id, reference } = await acme.staff.postReport(
    lostPerson({ properties: CHILD, comment: ASTHMA }),
    [await plainPhoto()],
  );

  const { text } = await open((await get(acme.staff, id, 'poster')).bytes, 'poster-notice');

  for (const line of [
    'Keza Uwase Girl, 9 years old',
    'Missing since 1 March 2026',
    'Last seen: Amajyambere, Rukiri I, Remera, Gasabo, Kigali, Rwanda',
    `Wearing: ${CHILD.clothing} Look for: ${CHILD.marks} ${ASTHMA} From: Burundi`,
    'Call: 0788 000 111 · Police 112 · Child helpline 116',
    `search for ${reference}`,
  ]) {
    expect(text).toContain(line);
  }
  expect(text).not.toMatch(/Race|Secret|N\/A|…/);
  // Half of a random reference can sound like a word of another report, which is then a near result.
  expect(await acme.visitor.listReports(`q=${reference}&near=false`)).toMatchObject([{ id }]);
  expect((await get(acme.visitor, id, 'poster/preview')).body).toMatchObject(WHOLE);
});

it('has no line for what is not known, and no child helpline for an adult', async () => {
  const { id } = await acme.staff.postReport(lostPerson({ place: [] }));

  const { text } = await open((await get(acme.visitor, id, 'poster')).bytes, 'poster-bare', 0.2);

  expect(text).toContain('Police 112');
  expect(text).not.toMatch(/Last seen|Wearing|Look for|Child/);
});

it('gives the hour, and the age in the photo', async () => {
  const { id } = await acme.staff.postReport(
    lostPerson({ occurredTime: '14:30', uploadAges: [5] }),
    [await plainPhoto()],
  );

  const { text } = await open((await get(acme.visitor, id, 'poster')).bytes, 'poster-hour', 1);

  expect(text).toMatch(/Missing since .*, about 14:30 .*Photo: taken at about age 5/);
});

describe('with too little room', () => {
  beforeAll(async () => {
    const person = bodyOf(await acme.admin.get('/categories/person'));
    person.properties.find(({ key }) => key === 'race').visibility = 'public';
    bodyOf(await acme.admin.put('/categories/person', { ...person, confirmWider: true }));
  });

  it.each([
    ['sentences', STORY.repeat(20), ASTHMA],
    ['one breath', STORY.replaceAll('.', '').repeat(20), 'and she has asthma'],
    ['French', STORY.repeat(20), 'Elle est épileptique.'],
    ['Kinyarwanda', STORY.repeat(20), 'Arwaye igisukari.'],
  ])('keeps a medical need at the end of %s, and drops race first', async (name, story, need) => {
    const { id } = await acme.staff.postReport(
      lostPerson({ properties: CHILD, comment: story + need }),
      [await plainPhoto()],
    );

    const { text } = await open((await get(acme.visitor, id, 'poster')).bytes, `poster-${name}`, 1);
    const { body } = await get(acme.visitor, id, 'poster/preview');

    for (const part of ['Amajyambere', 'Gasabo', CHILD.clothing, CHILD.marks, need, '112']) {
      expect(text).toContain(part);
    }
    expect(text).not.toContain('Secret');
    expect(body.shortened).toContain('Comment');
    expect(body.leftOut).toContain('Race');
    expect(body.picture).toMatch(/^data:image\/jpeg;base64,\/9j\//);
  });

  it('keeps the district however long the other places are', async () => {
    const place = ['Rwanda', 'Kigali', 'Gasabo', ...['S', 'C', 'V'].map((one) => one.repeat(100))];
    const properties = { ...CHILD, clothing: STORY.repeat(9), marks: STORY.repeat(9) };
    const { id } = await acme.staff.postReport(
      lostPerson({ place, properties, comment: ASTHMA.repeat(40) }),
      [await plainPhoto()],
    );

    const { text } = await open((await get(acme.visitor, id, 'poster')).bytes, 'poster-places', 1);

    expect(text).toMatch(/Gasabo Wearing: She left.* Look for: She left.* asthma/);
  });

  it('prints a race that is public while there is room', async () => {
    const { id } = await acme.staff.postReport(lostPerson({ properties: CHILD }));

    const { text } = await open((await get(acme.visitor, id, 'poster')).bytes, 'poster-race', 0.2);

    expect(text).toContain('Race: Secret');
  });
});

it('draws a pile of accents as a few, and lays out no text on the thread of requests', async () => {
  const layout = vi.spyOn(FONTS.Bold.font, 'layout');
  const comment = `${'W'.repeat(150)}${'\u0301'.repeat(1850)} by the market`;
  const { id } = await acme.staff.postReport(lostPerson({ comment }));

  const { text } = await open((await get(acme.visitor, id, 'poster')).bytes, 'poster-accents');

  expect(text).toContain('by the market');
  expect((await get(acme.visitor, id, 'poster?format=png')).status).toBe(200);
  expect((await get(acme.staff, id, 'label')).status).toBe(200);
  expect(layout).not.toHaveBeenCalled();
});

it('makes no poster of a found person, of a hidden report, or on a private portal', async () => {
  const found = await acme.staff.postReport(foundPerson({ audience: 'public' }));
  const forStaff = await acme.staff.postReport(lostPerson({ audience: 'staff' }));
  const behindDoors = await portal.globex.staff.postReport(lostPerson());
  bodyOf(await portal.globex.admin.patch('/tenant', { private: true }));

  expect((await get(acme.staff, found.id, 'poster')).body.code).toBe('no_poster');
  expect((await get(acme.staff, forStaff.id, 'poster')).body.code).toBe('no_poster');
  expect((await get(acme.visitor, forStaff.id, 'poster')).status).toBe(404);
  expect((await get(acme.staff, forStaff.id, 'poster/preview')).body.code).toBe('no_poster');
  expect((await get(portal.globex.staff, behindDoors.id, 'poster')).body.code).toBe('no_poster');
  expect((await get(portal.globex.visitor, behindDoors.id, 'poster')).status).toBe(401);
});

it('makes a label of the chosen size, whose code leads staff to the item', async () => {
  const properties = { title: 'Sac à dos d’écolier, très usé, avec des écussons' };
  const { id, reference } = await acme.staff.postReport(
    foundItem({ properties, keptAt: 'Shelf B4' }),
  );
  bodyOf(
    await acme.admin.put('/tenant/plugins/posters', {
      enabled: true,
      settings: { labelSize: '62x29' },
    }),
  );

  const label = await open((await get(acme.staff, id, 'label')).bytes, 'label', 4);
  const picture = await look(
    sharp((await get(acme.staff, id, 'label?format=png')).bytes),
    'label-picture',
  );

  const url = `http://acme.localhost:${portal.port}/shelf/${id}`;
  expect(label).toMatchObject({
    url,
    text: `${reference} ${properties.title} 1 March 2026 · Shelf B4`,
  });
  expect(picture).toMatchObject({ url, width: 732, height: 343 });
});

describe('labels in a batch', () => {
  const labels = (things: { id: string }[], more = '', path = 'labels') =>
    acme.staff.get(`/plugins/posters/${path}?ids=${idsOf(things).join()}${more}`);

  it('gives a page to each in the order asked, with its office, and passes over what is gone', async () => {
    const office = await addOffice(acme.admin, { name: 'Gare de Huye' });
    const [gone, shown, hidden] = [
      await logAt(acme.staff, office),
      await logAt(acme.staff, office),
      await logAt(acme.staff, office),
    ];
    bodyOf(
      await acme.staff.patch(`/reports/${hidden.id}`, { status: 'hidden', hiddenReason: 'Test' }),
    );
    bodyOf(await acme.staff.delete(`/reports/${gone.id}`));

    const things = [gone, hidden, shown, shown];
    const roll = await open((await labels(things)).bytes, 'labels-roll', 4);

    expect(roll).toMatchObject({ pages: 2, url: expect.stringContaining(hidden.id) });
    expect(roll.text).toContain('Gare de Huye');
    expect((await labels(things, '', 'labels/preview')).body).toMatchObject({ ...WHOLE, count: 2 });
    expect((await labels([gone])).status).toBe(404);
  });

  it('begins an A4 sheet after the labels that are used, and goes on to the next', async () => {
    const things = [
      await acme.staff.postReport(foundItem()),
      await acme.staff.postReport(foundItem()),
    ];
    const sheet = async (skip: number) =>
      open((await labels(things, `&paper=a4&skip=${skip}`)).bytes, `labels-a4-${skip}`);

    expect(await sheet(14)).toMatchObject({ pages: 1, width: 892 });
    const split = await sheet(15);
    expect(split.pages).toBe(2);
    expect(things.map(({ reference }) => split.text.includes(reference))).toEqual([true, false]);
    expect((await labels(things, '&paper=a4&skip=16')).status).toBe(422);
  });
});

it('masks a hidden number on a label, which anyone can read', async () => {
  const properties = {
    documentType: 'Card',
    nameOnDocument: 'Manzi 20231457',
    documentNumber: '20231457',
  };
  const { id } = await acme.staff.postReport(foundDocument({ properties }));

  const { text } = await open((await get(acme.staff, id, 'label')).bytes, 'masked-label');

  expect(text).toContain('Manzi •••••');
});
