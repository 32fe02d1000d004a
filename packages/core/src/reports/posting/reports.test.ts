import {
  formWith,
  foundDocument,
  lostItem,
  lostPerson,
  plainPhoto,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { clock } from '../../platform/clock.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

async function faultsOf(report: object, client = acme.user) {
  const { body } = await client.post('/reports', report);
  return Object.fromEntries(
    Object.entries(body.errors ?? {}).map(([field, error]) => [field, Object(error).code]),
  );
}

describe('posting', () => {
  it('gives the report back, open, with a reference and its reporter as the contact', async () => {
    const report = await acme.user.postReport(lostPerson(), [await plainPhoto()]);

    expect(report).toMatchObject({
      ...lostPerson(),
      status: 'open',
      title: 'Aline Uwase',
      reference: expect.stringMatching(/^\w{3}-\w{3}$/),
      contact: { email: acme.user.email, showEmail: false },
      photos: [{ url: `/api/v1/photos/${report.photos[0]!.id}` }],
    });
    expect((await acme.user.get(`/reports/${report.id}`)).body).toEqual(report);
  });

  it('names every field that breaks the category’s rules', async () => {
    const properties = { age: 31.5, sex: 'x', dateOfBirth: '2999-01-01', shoeSize: 4 };
    const contact = { name: '', email: '', phone: '12', showEmail: false };

    expect(
      await faultsOf(
        lostPerson({ properties, contact, occurredOn: '2999-01-01', audience: 'members' }),
      ),
    ).toEqual({
      'properties.firstName': 'name_required',
      'properties.age': 'not_whole',
      'properties.sex': 'not_an_option',
      'properties.dateOfBirth': 'date_in_future',
      'properties.shoeSize': 'unknown_field',
      'contact.phone': 'phone_invalid',
      occurredOn: 'date_in_future',
      audience: 'staff_only',
      photos: 'photo_required',
    });
    expect(
      await faultsOf({
        ...lostItem({ occurredOn: '2026-02-31', comment: 'a\0b' }),
        status: 'open',
      }),
    ).toEqual({
      occurredOn: 'not_a_date',
      comment: 'bad_characters',
      status: 'unknown_field',
    });
    expect(await faultsOf(lostItem({ category: 'pets' }))).toEqual({
      category: 'unknown_category',
    });
  });

  it('takes a person with one name, and lets only staff leave out the photo and the place', async () => {
    const bare = foundDocument({ place: ['Rwanda'] });

    expect(await faultsOf(bare)).toEqual({ photos: 'photo_required', place: 'place_incomplete' });
    expect(await acme.staff.postReport({ ...bare, place: undefined })).toMatchObject({
      place: [],
      contact: null,
    });
    expect(
      (await acme.staff.postReport(lostPerson({ properties: { lastName: 'Keza' } }))).title,
    ).toBe('Keza');
  });

  it('takes today’s date just after midnight in Kigali, and keeps it through edits', async () => {
    vi.spyOn(clock, 'now').mockReturnValue(new Date('2026-02-28T22:30:00Z'));

    const { id } = await acme.user.postReport(lostItem({ occurredOn: '2026-03-01' }));
    await acme.user.patch(`/reports/${id}`, { comment: 'One' });
    await acme.user.patch(`/reports/${id}`, { comment: 'Two' });

    expect((await acme.user.get(`/reports/${id}`)).body.occurredOn).toBe('2026-03-01');
    expect(await faultsOf(lostItem({ occurredOn: '2026-03-02' }))).toEqual({
      occurredOn: 'date_in_future',
    });
  });

  it('makes one report of three quick taps, and answers all three with it', async () => {
    const photo = await plainPhoto();
    const tap = (comment: string, client = acme.user) =>
      client.call('POST', '/reports', {
        form: formWith('photos', [photo], lostItem({ comment })),
        headers: { 'idempotency-key': 'one-form' },
      });

    const answers = await Promise.all([tap('thrice'), tap('thrice'), tap('thrice')]);

    const listed = await acme.user.listReports('q=thrice');
    expect(listed).toHaveLength(1);
    expect(answers.map(({ status, body }) => [status, body])).toEqual(
      answers.map(() => [201, listed[0]]),
    );
    expect((await tap('something else')).body.code).toBe('idempotency_key_reused');
    expect((await tap('thrice', acme.staff)).body.id).not.toBe(listed[0]!.id);
  });

  it('knows a retry whose properties come in another order', async () => {
    const send = (properties: Record<string, unknown>) =>
      acme.user.call('POST', '/reports', {
        json: lostItem({ properties }),
        headers: { 'idempotency-key': 'order' },
      });

    const first = await send({ title: 'Hat', colour: 'red' });

    expect((await send({ colour: 'red', title: 'Hat' })).body).toEqual(first.body);
  });

  it('keeps any text as text', async () => {
    const piece = fc.constantFrom(
      ...`' " \\ ? \\? ?? $1 :a % _ { } , null true 12 [] -- <b> 🙂 é`.split(' '),
    );
    const nasty = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));

    await fc.assert(
      fc.asyncProperty(nasty, nasty, async (first, second) => {
        const sent = lostItem({
          comment: first,
          place: [first, second],
          properties: { title: first },
        });
        const { id } = await acme.user.postReport(sent);
        expect((await acme.visitor.get(`/reports/${id}`)).body).toMatchObject(sent);

        const changes = { comment: second, place: [second], properties: { title: second } };
        await acme.user.patch(`/reports/${id}`, changes);
        const query = new URLSearchParams({ q: second, place: second }).toString();
        expect((await acme.visitor.listReports(query))[0]).toMatchObject({ id, ...changes });
      }),
      { seed: 7, numRuns: 40 },
    );
  });
});

describe('a category of the tenant’s own', () => {
  const luggage = {
    key: 'luggage',
    name: 'Luggage',
    subject: 'item',
    properties: [
      { key: 'kilos', label: 'Weight', type: 'number', visibility: 'public', required: true },
      { key: 'locked', label: 'Locked', type: 'boolean', visibility: 'public' },
      {
        key: 'size',
        label: 'Size',
        type: 'select',
        visibility: 'public',
        options: ['Small', 'Large'],
      },
      { key: 'bought', label: 'Bought', type: 'date', visibility: 'members' },
      { key: 'phone', label: 'Phone on tag', type: 'phone', visibility: 'staff' },
    ],
  };

  it('drives validation, and exists only in that tenant', async () => {
    expect((await acme.admin.post('/categories', luggage)).status).toBe(201);
    const properties = {
      kilos: '0',
      locked: false,
      size: 'large',
      bought: '2020-02-29',
      phone: '0788123456',
    };
    const report = lostItem({ category: 'luggage', properties });

    expect((await acme.user.postReport(report)).properties).toEqual({
      ...properties,
      kilos: 0,
      size: 'Large',
      phone: '+250788123456',
    });
    expect(await faultsOf({ ...report, properties: { locked: 'yes' } })).toEqual({
      'properties.kilos': 'required',
      'properties.locked': 'wrong_type',
    });
    expect(await faultsOf(report, portal.globex.user)).toEqual({ category: 'unknown_category' });
  });

  it.each([
    [{ key: 'person' }, 'key'],
    [{ properties: [luggage.properties[0], luggage.properties[0]] }, 'properties.1.key'],
    [{ properties: [{ ...luggage.properties[2], options: [] }] }, 'properties.0.options'],
    [{ properties: [{ ...luggage.properties[0], key: 'constructor' }] }, 'properties.0.key'],
  ])('is refused with %j', async (changes, field) => {
    const { body } = await acme.admin.post('/categories', {
      ...luggage,
      key: 'other',
      name: 'Other',
      ...changes,
    });

    expect(Object.keys(body.errors)).toEqual([field]);
  });
});

describe('editing', () => {
  it('changes only what is sent, clears with null, and keeps what is required', async () => {
    const { id } = await acme.user.postReport(lostItem());
    const edit = async (properties: object) =>
      (await acme.user.patch(`/reports/${id}`, { properties })).body;

    expect((await edit({ brand: 'Kanga' })).properties).toEqual({
      title: 'Umbrella',
      colour: 'red',
      brand: 'Kanga',
    });
    expect((await edit({ colour: null })).properties).toEqual({
      title: 'Umbrella',
      brand: 'Kanga',
    });
    expect((await edit({ title: '' })).errors['properties.title'].code).toBe('required');
  });

  it('changes only the parts of the contact that are sent', async () => {
    const { id, contact } = await acme.user.postReport(
      lostItem({ contact: { phone: '0788123456' } }),
    );

    const { body } = await acme.user.patch(`/reports/${id}`, { contact: { showEmail: true } });

    expect(contact).toMatchObject({ email: acme.user.email, phone: '+250788123456' });
    expect(body.contact).toEqual({ ...contact, showEmail: true });
  });

  it('loses neither of two edits made at once', async () => {
    const { id } = await acme.user.postReport(lostItem());

    await Promise.all([
      acme.user.patch(`/reports/${id}`, { properties: { brand: 'Kanga' } }),
      acme.staff.patch(`/reports/${id}`, { properties: { colour: 'blue' } }),
    ]);

    expect((await acme.user.get(`/reports/${id}`)).body.properties).toMatchObject({
      brand: 'Kanga',
      colour: 'blue',
    });
  });

  it('is audited by field name, without values', async () => {
    const { id } = await acme.user.postReport(lostItem());
    await acme.staff.patch(`/reports/${id}`, {
      status: 'resolved',
      properties: { brand: 'Kanga' },
    });

    const sql =
      'select action, actor_id, fields from audit_entries where subject_id = ? order by id';
    expect(await portal.sql(acme, sql, [id])).toEqual([
      { action: 'report.created', actor_id: acme.user.id, fields: [] },
      {
        action: 'report.resolved',
        actor_id: acme.staff.id,
        fields: ['properties.brand', 'status', 'outcome'],
      },
    ]);
  });
});

describe('listing', () => {
  beforeAll(async () => {
    const { staff } = portal.globex;
    const properties = { firstName: 'Thérèse', lastName: 'UWIMANA' };
    await staff.postReport(
      lostPerson({ properties, occurredOn: '2026-01-10', place: ['Rwanda', 'South', 'Huye'] }),
    );
    await staff.postReport(foundDocument({ occurredOn: '2026-02-10' }));
    await portal.globex.user.postReport(lostItem({ occurredOn: '2026-03-10' }));
  });

  it.each([
    ['', ['item', 'document', 'person']],
    ['q=&category=&status=', ['item', 'document', 'person']],
    ['category=document', ['document']],
    ['subject=person', ['person']],
    ['order=asc', ['person', 'document', 'item']],
    ['category=pets', []],
    ['category=pets&q=a', []],
    ['direction=lost', ['item', 'person']],
    ['status=resolved', []],
    ['from=2026-02-10', ['item', 'document']],
    ['to=2026-02-10', ['document', 'person']],
    ['place=rwanda/Kigali', ['item', 'document']],
    ['place=Kigali', []],
    ['q=therese', ['person']],
    [`q=${encodeURIComponent('uwim THÉRÈSE'.normalize('NFD'))}`, ['person']],
    ['q=niyonzima,+jean-claude', ['document']],
    ['q=%25', []],
    ['mine=true', ['item']],
  ])('filters by ?%s', async (query, categories) => {
    const reports = await portal.globex.user.listReports(query);

    expect(reports.map(({ category }) => category)).toEqual(categories);
  });

  it('pages without a gap or a repeat while reports come in', async () => {
    const everything = await acme.visitor.listReports('category=item');
    const seen = [];
    let cursor = '';
    do {
      const { body } = await acme.visitor.get(`/reports?category=item&limit=7&cursor=${cursor}`);
      seen.push(...body.items);
      cursor = body.nextCursor;
      await acme.staff.postReport(lostItem());
    } while (cursor);

    expect(everything.length).toBeGreaterThan(14);
    expect(seen).toEqual(everything);
  });
});

describe('sorting', () => {
  let desk: TestTenant;
  beforeAll(async () => {
    desk = await TestTenant.create(portal, 'desk');
    const people = [
      ['émile', 9, 3],
      ['Zoé', 70, 1],
      ['Eric', undefined, 4],
      ['aline', 9, 2],
    ] as const;
    for (const [firstName, age, day] of people) {
      await desk.admin.postReport(
        lostPerson({ properties: { firstName, age }, occurredOn: `2026-03-0${day}` }),
      );
    }
  });

  it.each([
    ['sort=properties.firstName', 'aline émile Eric Zoé'],
    ['sort=properties.firstName&order=desc&q=e', 'Eric émile'],
    ['sort=properties.age', 'Eric émile aline Zoé'],
    ['sort=occurredOn&order=desc', 'Eric émile aline Zoé'],
    ['sort=email', 'émile Zoé Eric aline'],
    ['sort=place&order=desc', 'aline Eric Zoé émile'],
    ['sort=createdAt&order=asc', 'émile Zoé Eric aline'],
  ])('by ?%s holds from page to page', async (query, names) => {
    const titles = [];
    let cursor = '';
    do {
      const { body } = await desk.admin.get(`/reports?${query}&limit=1&cursor=${cursor}`);
      titles.push(body.items[0].title);
      cursor = body.nextCursor;
    } while (cursor);

    expect(titles.join(' ')).toBe(names);
  });

  it('is for staff, since an order would give hidden values away', async () => {
    expect(
      (await desk.visitor.get('/reports?sort=properties.dateOfBirth')).body.errors.sort.code,
    ).toBe('staff_only');
    expect((await desk.admin.get('/reports?sort=status&cursor=x')).body.errors.cursor.code).toBe(
      'cursor_invalid',
    );
  });
});
