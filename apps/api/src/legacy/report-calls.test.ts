import { todayIn } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  type CallOptions,
  dotted,
  flatForm,
  foundDocument,
  foundPerson,
  FULL_PLACE,
  LEGACY_PLACE,
  lostPerson,
  type PeopledTenant,
  plainPhoto,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let acme: PeopledTenant;
let photo: Buffer;

const PERSON = {
  FirstName: 'Aline',
  LastName: 'Uwase',
  Race: '',
  CountryOfOrigin: 'Rwanda',
  Age: 31,
};
const DOCUMENT = {
  DocumentType: 'Passport',
  NameOnDocument: 'Éric',
  PlaceOfIssueOnDocument: 'Huye',
};
const COMMON = { Email: 'sister@example.org', Comment: 'One line\nand another' };
const LOST = { ...COMMON, LostDate: '2026-03-01', LostPlace: LEGACY_PLACE, Found: false };
const FOUND = {
  ...COMMON,
  FoundDate: '2026-03-01',
  FoundPlace: LEGACY_PLACE,
  returnedToOwner: false,
};

/** As the forms send a record: the whole of it, and its place once more in dotted fields. */
function asForm(record, file?: Buffer) {
  const place = 'LostPlace' in record ? 'LostPlace' : 'FoundPlace';
  return flatForm({ ...record, ...dotted(place, record[place]) }, file);
}
const asJson = (json: object) => ({ json });

async function listed(client: ApiClient, path: string, id: string) {
  const [records] = Object.values(bodyOf(await client.fetch('GET', path)));
  return records.find(({ _id }) => _id === id);
}
const stored = async (id: string) => bodyOf(await acme.staff.get(`/reports/${id}`));
const patch = async (client: ApiClient, path: string, id: string, content: CallOptions) =>
  bodyOf(await client.fetch('PATCH', `${path}?id=${id}`, content));
const postLost = (fields: object, client: ApiClient = acme.user) =>
  client.fetch('POST', '/lost', { json: { ...DOCUMENT, ...fields } });

beforeAll(async () => {
  [portal, photo] = await Promise.all([startPortal({ env: MAIL_ONLY }), plainPhoto()]);
  ({ acme } = portal);
});
afterAll(() => portal.stop());

describe.each([
  ['/missingPerson', '/missingPeople', 'people', 'updatedData', { ...PERSON, ...LOST }, asForm],
  [
    '/foundMissingPerson',
    '/foundMissingPeople',
    'missedPeople',
    'updatedData',
    { ...PERSON, ...FOUND },
    asForm,
  ],
  ['/lost', '/lost', 'documents', 'document', { ...DOCUMENT, ...LOST }, asJson],
  [
    '/foundDocument',
    '/foundDocuments',
    'foundDocuments',
    'document',
    { ...DOCUMENT, ...FOUND },
    asForm,
  ],
])('%s', (path, listPath, listField, field, sample, encode) => {
  const flag = 'Found' in sample ? 'Found' : 'returnedToOwner';
  const create = async () =>
    bodyOf(await acme.user.fetch('POST', path, encode(sample, photo)))[field];

  it('posts, lists, edits, resolves, reopens and deletes a record', async () => {
    const record = await create();
    const { _id: id } = record;
    const url = expect.stringMatching(/^http:\/\/acme\.localhost:\d+\/api\/v1\/photos\//);
    const Photo = encode === asJson ? null : { url };

    expect(record).toEqual({ _id: expect.any(String), __v: 0, Photo, ...sample });
    expect((await acme.user.fetch('GET', listPath)).body[listField][0]).toEqual(record);

    const edited = { ...record, Comment: '', Email: 'brother@example.org', [flag]: true };
    expect((await patch(acme.staff, path, id, encode(edited)))[field]).toEqual(edited);
    expect(await stored(id)).toMatchObject({ status: 'resolved', place: FULL_PLACE });
    await patch(acme.staff, path, id, encode({ ...edited, [flag]: false }));
    expect((await stored(id)).status).toBe('open');

    bodyOf(await acme.user.fetch('DELETE', `${path}?id=${id}`));
    expect(await listed(acme.staff, listPath, id)).toBeUndefined();
  });

  it('changes nothing when a record is echoed, even as a visitor saw it', async () => {
    const { _id: id } = await create();
    bodyOf(await acme.staff.patch(`/reports/${id}`, { status: 'open' }));
    const [before, seen] = [await stored(id), await listed(acme.visitor, listPath, id)];

    expect(seen.Email).toBe('');
    await patch(acme.user, path, id, encode(seen));
    await patch(acme.user, path, id, flatForm({ ...seen, Age: undefined, file: null }));
    expect(await stored(id)).toEqual(before);
  });
});

it('keeps a found person from visitors until reviewed, and their exact place always', async () => {
  const path = '/foundMissingPeople';
  const { id } = await acme.user.postReport(foundPerson());
  await patch(acme.staff, '/foundMissingPerson', id, asForm(await listed(acme.staff, path, id)));

  expect(await listed(acme.visitor, path, id)).toBeUndefined();
  await acme.staff.patch(`/reports/${id}`, { status: 'open' });
  expect((await listed(acme.visitor, path, id)).FoundPlace).toEqual({
    ...LEGACY_PLACE,
    Sector: '',
    Cell: '',
    Village: '',
  });
});

it('gives a visitor a document’s blur and not its number, which an edit keeps', async () => {
  const { id, properties } = await acme.user.postReport(foundDocument(), [photo]);
  const seen = await listed(acme.visitor, '/foundDocuments', id);
  const picture = async (client: ApiClient) =>
    (await client.fetch('GET', new URL(seen.Photo.url).pathname)).headers.etag;
  await patch(
    acme.user,
    '/foundDocument',
    id,
    asForm({ ...seen, PlaceOfIssueOnDocument: 'Kigali' }),
  );

  expect(JSON.stringify(seen)).not.toContain(properties.documentNumber);
  expect(await picture(acme.visitor)).toContain('blurred');
  expect(await picture(acme.user)).toContain('large');
  expect((await stored(id)).properties).toEqual({ ...properties, placeOfIssue: 'Kigali' });
});

it('clears a public property that is sent empty, but not a private one', async () => {
  const tenant = await TestTenant.create(portal, 'discreet');
  const properties = { firstName: 'Aline', age: 31, race: 'Not shown' };
  const { id } = await tenant.admin.postReport(lostPerson({ properties }));
  const seen = await listed(tenant.visitor, '/missingPeople', id);
  const { updatedData } = await patch(
    tenant.admin,
    '/missingPerson',
    id,
    asForm({ ...seen, Age: '' }),
  );

  expect(seen.Race).toBe('');
  expect(updatedData).toMatchObject({ Race: 'Not shown', Age: null });
});

it('keeps Age a number or null, and loses no rough age to an echo', async () => {
  const { id } = await acme.user.postReport(lostPerson(), [await plainPhoto()]);
  await patch(acme.user, '/missingPerson', id, flatForm({ Age: 'amezi 8' }));
  const seen = await listed(acme.visitor, '/missingPeople', id);

  for (const Age of [null, ''])
    await patch(acme.user, '/missingPerson', id, asForm({ ...seen, Age }));

  expect(seen).toMatchObject({ Age: null, AgeText: '8 months' });
  expect((await stored(id)).properties.age).toBe('8 months');
});

it.each([{ status: 'hidden' }, { status: 'resolved', outcome: 'withdrawn' }])(
  'leaves a report as %j when Found is echoed as false',
  async (standing) => {
    const { id } = await acme.user.postReport(lostPerson(), [photo]);
    await acme.user.patch(`/reports/${id}`, standing);
    const { updatedData } = await patch(
      acme.user,
      '/missingPerson',
      id,
      flatForm({ Found: false }),
    );

    expect(updatedData.Found).toBe(false);
    expect(await stored(id)).toMatchObject(standing);
  },
);

it('replaces the first photo with a new file', async () => {
  const { id, photos } = await acme.user.postReport(lostPerson(), [photo, photo]);
  await patch(acme.user, '/missingPerson', id, flatForm({}, await plainPhoto('#aa3333')));
  const after = (await stored(id)).photos.map((kept) => kept.id);

  expect(after).toEqual([photos[1].id, expect.not.stringMatching(photos[0].id)]);
});

it('reads a place that is dotted, bracketed or JSON, and drops its empty parts when it moves', async () => {
  const { _id: id } = (await postLost({ LostPlace: JSON.stringify(LEGACY_PLACE) })).body.document;
  const placeAfter = async (content: CallOptions) => {
    await patch(acme.user, '/lost', id, content);
    return (await stored(id)).place;
  };

  expect(await placeAfter(flatForm({ 'LostPlace[Village]': 'Izuba' }))).toEqual(
    FULL_PLACE.with(5, 'Izuba'),
  );
  const moved = { ...LEGACY_PLACE, Sector: '', Cell: '', Village: '' };
  expect(await placeAfter(asJson({ LostPlace: moved, 'LostPlace.District': 'Kicukiro' }))).toEqual([
    'Rwanda',
    'Kigali',
    'Kicukiro',
  ]);
});

it.each([
  ['2026-03-01T00:00:00.000Z', '2026-03-01'],
  ['2026-02-28T22:30:00.000Z', '2026-03-01'],
  ['2026-03-01T23:30', '2026-03-01'],
])('reads the date %s as %s', async (LostDate, date) => {
  expect((await postLost({ LostDate })).body.document.LostDate).toBe(date);
});

it.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'takes no date as today in %s',
  async (timeZone) => {
    const slug = timeZone.slice(8, 12).toLowerCase();
    const { admin } = await TestTenant.create(portal, slug, { settings: { timeZone } });
    const before = todayIn(timeZone);
    const { LostDate } = (await postLost({ LostDate: '' }, admin)).body.document;

    expect([before, todayIn(timeZone)]).toContain(LostDate);
  },
);

it('keeps a text whole when a client echoes it with its number masked', async () => {
  const comment = 'Card 1199080012345067 lay at the market';
  const { id } = await acme.user.postReport(foundDocument({ comment }), [photo]);
  const seen = await listed(acme.visitor, '/foundDocuments', id);
  await patch(acme.user, '/foundDocument', id, asForm(seen));

  expect([seen.Comment, (await stored(id)).comment]).toEqual([
    'Card ••••• lay at the market',
    comment,
  ]);
});

it('posts a child who is said to be returned, and answers that they are not', async () => {
  const child = asForm({ ...PERSON, ...FOUND, Age: 6, returnedToOwner: true });

  expect(await acme.user.fetch('POST', '/foundMissingPerson', child)).toMatchObject({
    status: 201,
    body: { updatedData: { returnedToOwner: false } },
  });
});

it('resolves a record that is posted as found', async () => {
  const { _id: id } = (await postLost({ Found: 'Yes' })).body.document;

  expect(await stored(id)).toMatchObject({ status: 'resolved', outcome: 'returned' });
});

it.each([
  ['NameOnDocument', ''],
  ['NameOnDocument', { $ne: null }],
  ['Email', 'nobody'],
  ['LostDate', '2999-01-01'],
  ['LostDate', '2026-02-30T10:00:00Z'],
  ['LostDate', '2026-13-01T10:00:00Z'],
  ['LostPlace', 'somewhere'],
  ['LostPlace.Cell', 'x'.repeat(101)],
  ['Found', 'maybe'],
])('refuses %s as %j, under that name', async (name, value) => {
  const { status, body } = await postLost({ [name]: value });

  expect([status, body.errors]).toEqual([422, { [name]: body.message }]);
});

it('holds forms to the rules and limits of /api/v1', async () => {
  const post = async (fields: object, file?: Buffer) =>
    (await acme.user.fetch('POST', '/missingPerson', flatForm({ ...PERSON, ...fields }, file)))
      .body;
  const padding = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`extra${n}`, '']));

  expect((await post({})).errors).toEqual({ file: 'File is required' });
  expect((await post({ Age: 'old' }, photo)).errors).toHaveProperty('Age');
  expect(await post({}, Buffer.from('not a photo'))).toMatchObject({
    code: 'photo_not_an_image',
    errors: { file: expect.stringContaining('is not a photo') },
  });
  expect((await post({ Comment: 'x'.repeat(200_000) }, photo)).code).toBe('body_too_large');
  expect((await post(padding, photo)).code).toBe('malformed_request');
});

it('refuses a found person with nothing filled in, under the first name', async () => {
  const { body } = await acme.user.fetch(
    'POST',
    '/foundMissingPerson',
    asForm({ ...FOUND, Comment: '' }),
  );

  expect(body.errors).toEqual({ FirstName: expect.stringContaining('a photo or a description') });
});

it('does not reach one kind of record through the path of another', async () => {
  const { id } = await acme.user.postReport(lostPerson(), [photo]);

  for (const path of ['/lost', '/foundMissingPerson']) {
    expect((await acme.admin.fetch('DELETE', `${path}?id=${id}`)).status).toBe(404);
    expect((await acme.admin.fetch('PATCH', `${path}?id=${id}`, { json: {} })).status).toBe(404);
  }
});
