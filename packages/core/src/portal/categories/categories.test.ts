import type { EditableCategory, MatchView, ReportView } from '@reunion/contracts';
import {
  type Answer,
  type ApiClient,
  bodyOf,
  foundPerson,
  lostItem,
  lostPerson,
  type PeopledTenant,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const TITLE = {
  key: 'title',
  label: 'What is it?',
  type: 'text',
  visibility: 'public',
  searchable: true,
  matching: 'name',
};
const COLOUR = {
  key: 'colour',
  label: 'Colour',
  type: 'text',
  visibility: 'public',
  searchable: true,
  matching: 'attribute',
};
const SEAT = { key: 'seat', label: 'Seat', type: 'text', visibility: 'public' };

let portal: TestPortal;
let acme: PeopledTenant;
let count = 0;

beforeAll(async () => {
  portal = await startPortal();
  acme = portal.acme;
});
afterAll(() => portal.stop());

async function read(key: string, tenant = acme) {
  return bodyOf(await tenant.admin.get<EditableCategory>(`/categories/${key}`));
}

async function edit(key: string, changes: object, tenant = acme) {
  return tenant.admin.put(`/categories/${key}`, { ...(await read(key, tenant)), ...changes });
}

/** Changes one property, or with `null` removes it. */
async function editProperty(
  key: string,
  property: string,
  changes: object | null,
  more = {},
  tenant = acme,
) {
  const properties = (await read(key, tenant)).properties.flatMap((one) => {
    if (one.key !== property) return [one];
    return changes ? [{ ...one, ...changes }] : [];
  });
  return edit(key, { properties, ...more }, tenant);
}

async function addCategory(...properties: object[]) {
  const key = `bags${++count}`;
  bodyOf(
    await acme.admin.post('/categories', {
      key,
      name: `Luggage ${count}`,
      subject: 'item',
      properties,
    }),
  );
  const report = (values: object, more = {}) =>
    lostItem({ category: key, properties: { ...values }, ...more });
  return {
    key,
    report,
    post: (values: object, more = {}, by: ApiClient = acme.user) =>
      by.postReport(report(values, more)),
    list: async (query: string, by = acme.visitor) =>
      (await by.listReports(`category=${key}&${query}`)).map(({ id }) => id),
  };
}

async function valuesOf({ id }: ReportView, by: ApiClient = acme.staff) {
  return bodyOf(await by.get<ReportView>(`/reports/${id}`)).properties;
}

async function matchesOf({ id }: ReportView, by: ApiClient) {
  return bodyOf(await by.get<{ items: MatchView[] }>(`/reports/${id}/matches`)).items;
}

async function withoutWorker() {
  await acme.settle();
  await portal.stopWorker();
  onTestFinished(() => portal.startWorker());
}

async function rebuild() {
  await portal.startWorker();
  await acme.settle();
}

describe('with Colour = red stored', () => {
  it('renaming keeps it', async () => {
    const { key, post, list } = await addCategory(COLOUR);
    const bag = await post({ colour: 'red' });

    const { body } = await editProperty(key, 'colour', { label: 'Shade' });

    expect(body.properties).toMatchObject([{ key: 'colour', label: 'Shade' }]);
    expect(await valuesOf(bag)).toEqual({ colour: 'red' });
    expect(await list('q=red')).toEqual([bag.id]);
  });

  it('removing archives it', async () => {
    const { key, post, list, report } = await addCategory(COLOUR, SEAT);
    const bag = await post({ colour: 'red' });
    await withoutWorker();

    const { body } = await editProperty(key, 'colour', null);

    expect(body).toMatchObject({ properties: [SEAT], archived: [COLOUR] });
    expect(await valuesOf(bag)).toEqual({});
    expect(await list('q=red', acme.staff)).toEqual([]);
    expect((await acme.staff.get(`/reports?category=${key}&properties.colour=red`)).status).toBe(
      422,
    );
    expect((await acme.user.post('/reports', report({ colour: 'red' }))).status).toBe(422);
    bodyOf(await acme.user.patch(`/reports/${bag.id}`, { properties: { seat: '4A' } }));

    const properties = [SEAT, COLOUR];
    expect((await edit(key, { properties })).body.errors).toMatchObject({
      'properties.1.key': { code: 'key_archived' },
    });
    expect((await edit(key, { properties, restore: ['colour'] })).body.archived).toEqual([]);
    expect(await valuesOf(bag)).toEqual({ colour: 'red', seat: '4A' });
    await rebuild();
    expect(await list('q=red')).toEqual([bag.id]);
  });

  it('a change to number is refused, and names the reports in the way', async () => {
    const { key, post } = await addCategory(SEAT, COLOUR);
    const fits = await post({ colour: '7', seat: '12' });
    const [open, deleted] = [await post({ colour: 'red' }), await post({ colour: 'red' })];
    await acme.user.delete(`/reports/${deleted.id}`);
    const references = `${open.reference}, ${deleted.reference}`;

    const { status, body } = await edit(key, {
      properties: [SEAT, COLOUR].map((one) => ({ ...one, type: 'number' })),
    });

    expect(status).toBe(422);
    expect(body.errors).toEqual({
      'properties.1.type': {
        code: 'deleted_values_in_the_way',
        params: { count: 2, references, deleted: deleted.reference },
        message: expect.stringContaining(references),
      },
    });
    expect(await valuesOf(fits)).toEqual({ colour: '7', seat: '12' });
  });
});

describe('a second name', () => {
  const faultsOf = ({ body }: Answer) =>
    Object.entries(body.errors ?? {}).map(([field, error]) => `${field} ${Object(error).code}`);
  const add = (changes: object) =>
    acme.admin.post('/categories', {
      key: `c${++count}`,
      subject: 'item',
      properties: [],
      ...changes,
    });

  it.each(['Item', ' ITEM ', 'I tem', 'Item\u200E', 'objet'])(
    '%j is refused for a category',
    async (name) => {
      const { key } = await addCategory(SEAT);

      expect(faultsOf(await add({ name }))).toEqual(['name category_name_taken']);
      expect(faultsOf(await edit(key, { name }))).toEqual(['name category_name_taken']);
      expect(faultsOf(await edit(key, { translations: { rw: name } }))).toEqual([
        'translations category_name_taken',
      ]);
    },
  );

  it('is refused for one of two categories that are added at once', async () => {
    const answers = await Promise.all([add({ name: 'Keys' }), add({ name: 'keys' })]);

    expect(answers.flatMap(faultsOf)).toEqual(['name category_name_taken']);
  });

  it.each(['Colour', 'colour ', 'Couleur'])(
    '%j is refused for the newer property',
    async (label) => {
      const { key } = await addCategory(COLOUR);
      const second = { ...SEAT, label };

      expect(faultsOf(await add({ name: 'Hats', properties: [COLOUR, second] }))).toEqual([
        'properties.1.label label_taken',
      ]);
      expect(faultsOf(await edit(key, { properties: [second, COLOUR] }))).toEqual([
        'properties.0.label label_taken',
      ]);
    },
  );

  it('that is stored already blocks no edit', async () => {
    const { key } = await addCategory(COLOUR, SEAT);
    await portal.sql(
      acme,
      `update categories set name = 'Item', properties = jsonb_set(properties, '{1,label}', '"Colour"') where key = ?`,
      [key],
    );

    expect((await editProperty(key, 'seat', { searchable: true })).status).toBe(200);
    expect((await edit(key, { expiresAfterDays: 30 })).status).toBe(200);
  });
});

describe('an old report', () => {
  it('saves Seat alone, once Seat has been added', async () => {
    const { key, post, list } = await addCategory(COLOUR);
    const bag = await post({ colour: 'red' });
    bodyOf(await edit(key, { properties: [COLOUR, { ...SEAT, searchable: true }] }));

    bodyOf(await acme.user.patch(`/reports/${bag.id}`, { properties: { seat: '14C' } }));

    expect(await valuesOf(bag)).toEqual({ colour: 'red', seat: '14C' });
    expect([await list('q=14c'), await list('properties.seat=14c')]).toEqual([[bag.id], [bag.id]]);
  });

  it('is not blocked from an edit or from closing by a newly required property', async () => {
    const { key, post, report } = await addCategory(COLOUR);
    const { id } = await post({ colour: 'red' });
    bodyOf(await edit(key, { properties: [COLOUR, { ...SEAT, required: true }] }));

    const edited = await acme.user.patch(`/reports/${id}`, {
      properties: { colour: 'blue', seat: null },
    });
    const closed = await acme.user.patch(`/reports/${id}`, { status: 'resolved' });

    expect([edited.status, closed.body.status]).toEqual([200, 'resolved']);
    expect((await acme.user.post('/reports', report({}))).body.errors).toMatchObject({
      'properties.seat': { code: 'required' },
    });
  });

  it('keeps an option that is renamed or removed', async () => {
    const { key, post, list, report } = await addCategory({
      ...COLOUR,
      type: 'multiSelect',
      options: ['red', 'blue'],
    });
    const bag = await post({ colour: ['red'] });
    const optionLabels = [{ value: 'red', label: 'Crimson', translations: { fr: 'Cramoisi' } }];

    bodyOf(await editProperty(key, 'colour', { optionLabels }));
    await acme.settle();
    for (const query of [
      'q=crimson',
      'q=cramoisi',
      'properties.colour=red',
      'properties.colour=Crimson',
    ]) {
      expect(await list(query)).toEqual([bag.id]);
    }

    const removed = await editProperty(key, 'colour', { options: ['blue'], optionLabels: [] });
    bodyOf(
      await acme.user.patch(`/reports/${bag.id}`, { properties: { colour: ['red', 'blue'] } }),
    );
    expect(removed.body.properties).toMatchObject([{ optionLabels }]);
    expect(await valuesOf(bag)).toEqual({ colour: ['red', 'blue'] });
    expect((await acme.user.post('/reports', report({ colour: ['red'] }))).status).toBe(422);
  });
});

describe('a change of type', () => {
  const options = ['red', 'blue'];

  it.each([
    ['text', '12.50', 'number', 12.5],
    ['text', '007', 'number', undefined],
    ['text', '11990800123450671', 'number', undefined],
    ['number', 12, 'text', '12'],
    ['text', 'No', 'boolean', false],
    ['text', 'RED', 'select', 'red'],
    ['text', '0788123456', 'phone', '+250788123456'],
    ['text', '31/02/2025', 'date', undefined],
    ['select', 'red', 'multiSelect', ['red']],
    ['multiSelect', options, 'select', undefined],
    ['multiSelect', options, 'text', 'red, blue'],
  ])('takes %s %j as %s %j', async (from, seat, type, converted) => {
    const { key, post } = await addCategory({ ...SEAT, type: from, options });
    const bag = await post({ seat });

    const { status } = await editProperty(key, 'seat', { type });

    expect(status).toBe(converted === undefined ? 422 : 200);
    expect(await valuesOf(bag)).toEqual({ seat: converted ?? seat });
  });

  it('lets no report slip through that is posted or edited meanwhile', async () => {
    for (let round = 0; round < 4; round++) {
      const { key, post, report } = await addCategory(SEAT);
      const { id } = await post({ seat: '12' });
      const next = { ...(await read(key)), properties: [{ ...SEAT, type: 'number' }] };

      const [write, change] = await Promise.all([
        round % 2
          ? acme.staff.post('/reports', report({ seat: 'aisle' }))
          : acme.staff.patch(`/reports/${id}`, { properties: { seat: 'aisle' } }),
        acme.admin.put(`/categories/${key}`, next),
      ]);

      expect([write, change].filter(({ status }) => status === 422)).toHaveLength(1);
    }
  });
});

it('refuses the second of two edits that began from one version', async () => {
  const { key } = await addCategory(COLOUR);
  const began = await read(key);

  const answers = await Promise.all(
    ['Bags', 'Cases'].map((name) => acme.admin.put(`/categories/${key}`, { ...began, name })),
  );

  expect(answers.filter(({ body }) => body.code === 'category_changed')).toHaveLength(1);
  expect(await read(key)).toEqual(answers.find(({ status }) => status === 200)?.body);
});

it('names a report by its category when that has no name property', async () => {
  const { post } = await addCategory(SEAT);

  expect((await post({})).title).toBe(`Luggage ${count}`);
});

describe('before the worker has run', () => {
  async function matchedPair(title: string, colour: string) {
    const category = await addCategory(TITLE, COLOUR);
    const lost = await category.post({ title, colour });
    const found = await category.post({ title, colour }, { direction: 'found' }, acme.staff);
    await withoutWorker();
    const reasons = async (by: ApiClient) =>
      (await matchesOf(lost, by)).flatMap((match) => match.reasons).join();
    expect(await reasons(acme.user)).toMatch(/colour/i);
    return { ...category, lost, found, reasons };
  }

  it('a narrowed property has left the public’s searches, filters and reasons', async () => {
    const { key, list, lost, found, reasons } = await matchedPair('Rimowa trombone case', 'mauve');

    bodyOf(await editProperty(key, 'colour', { visibility: 'staff' }));

    expect(await list('q=mauve')).toEqual([]);
    expect(await list('q=mauve', acme.staff)).toEqual([found.id, lost.id]);
    expect(await list('q=trombone')).toEqual([found.id, lost.id]);
    expect((await acme.user.get(`/reports?category=${key}&properties.colour=mauve`)).status).toBe(
      422,
    );
    expect(await reasons(acme.user)).not.toMatch(/colour/i);
    expect(await reasons(acme.staff)).toMatch(/colour/i);

    await rebuild();
    expect(await matchesOf(lost, acme.user)).toMatchObject([{ reportId: found.id }]);
    expect(await reasons(acme.user)).not.toMatch(/colour/i);
  });

  it('an archived property has left the reasons of staff too', async () => {
    const { key, lost, found, reasons } = await matchedPair('Delsey banjo holdall', 'ochre');

    bodyOf(await editProperty(key, 'colour', null));

    expect(await matchesOf(lost, acme.staff)).toMatchObject([{ reportId: found.id }]);
    expect((await reasons(acme.staff)) + (await reasons(acme.user))).not.toMatch(/colour/i);
  });

  it('a narrowed name brings up no duplicate, and an unsearchable property no report', async () => {
    const { key, list, found, report } = await matchedPair('Antler kayak paddle', 'teal');
    const { comment: _, ...draft } = report(found.properties, { direction: 'found' });
    const hints = async () =>
      bodyOf(
        await acme.user.post<{ items: { report: ReportView }[] }>('/duplicate-checks', draft),
      ).items.map((hint) => hint.report.id);
    expect(await hints()).toContain(found.id);

    bodyOf(
      await edit(key, {
        properties: [
          { ...TITLE, visibility: 'staff' },
          { ...COLOUR, searchable: false },
        ],
      }),
    );

    expect(await hints()).not.toContain(found.id);
    expect(await list('q=teal', acme.staff)).toEqual([]);
  });
});

it('asks before it shows stored values to more people', async () => {
  const { key, post } = await addCategory(
    ...[COLOUR, SEAT].map((one) => ({ ...one, visibility: 'staff' })),
  );
  const bag = await post({ colour: 'red' });
  const wider = { visibility: 'public' };

  expect((await editProperty(key, 'seat', wider)).status).toBe(200);
  expect((await editProperty(key, 'colour', wider)).body).toMatchObject({
    code: 'wider_unconfirmed',
    params: { labels: 'Colour', count: 1 },
  });
  bodyOf(await editProperty(key, 'colour', null));
  expect((await edit(key, { properties: [COLOUR], restore: ['colour'] })).status).toBe(409);
  expect(await valuesOf(bag, acme.visitor)).toEqual({});

  bodyOf(await edit(key, { properties: [COLOUR], restore: ['colour'], confirmWider: true }));
  expect(await valuesOf(bag, acme.visitor)).toEqual({ colour: 'red' });
});

it('matches anew after an edit, and tells only of pairs with a new report', async () => {
  const tag = { key: 'tag', label: 'Tag', type: 'identifier', visibility: 'staff' };
  const { key, post } = await addCategory(tag);
  bodyOf(await editProperty(key, 'tag', { matching: undefined }));
  const old = await post({ tag: 'WB48151623' }, { place: [] });
  await post({ tag: 'WB48151623' }, { place: [], direction: 'found' }, acme.staff);
  await portal.sql(acme, `update reports set created_at = created_at - interval '1 day'`);
  const fresh = await post({ tag: 'KQ90210777' }, { place: [] });
  await post({ tag: 'KQ90210777' }, { place: [], direction: 'found' }, acme.staff);
  await acme.settle();
  expect(await matchesOf(old, acme.user)).toEqual([]);

  bodyOf(await editProperty(key, 'tag', { matching: 'identifier' }));
  await acme.settle();

  expect(await matchesOf(old, acme.user)).toMatchObject([{ band: 'strong' }]);
  const told = `select report_id as id from notifications where kind = 'match-suggested' and report_id in (?)`;
  expect(await portal.sql(acme, told, [[old.id, fresh.id]])).toEqual([{ id: fresh.id }]);
});

it.each([
  ['document', 'documentNumber', { visibility: 'members' }, 'never_public'],
  [
    'document',
    'documentNumber',
    { type: 'text', matching: undefined, visibility: 'public' },
    'never_public',
  ],
  ['document', 'placeOfIssue', { type: 'identifier' }, 'never_public'],
  ['person', 'dateOfBirth', { visibility: 'public' }, 'never_public'],
  ['person', 'dateOfBirth', { type: 'text' }, 'protects_children'],
  ['person', 'dateOfBirth', null, 'protects_children'],
  ['person', 'age', { type: 'text' }, 'protects_children'],
  ['person', 'age', null, 'protects_children'],
])('guards %s %s against %j', async (key, property, changes, code) => {
  const { body } = await editProperty(key, property, changes, { confirmWider: true });

  expect(Object.values(body.errors)).toMatchObject([{ code }]);
});

describe('the built-in person', () => {
  it('can do without Race and a photo, also for an old client', async () => {
    const { globex } = portal;
    bodyOf(await editProperty('person', 'race', null, { photoRequired: [] }, globex));

    const json = { FirstName: 'Aline', Race: 'Any' };
    const { status, body } = await globex.user.fetch('POST', '/missingPerson', { json });
    const edited = await globex.user.fetch(
      'PATCH',
      `/missingPerson?id=${body.updatedData['_id']}`,
      { json },
    );

    expect([status, edited.status]).toEqual([201, 200]);
    expect(body.updatedData).toMatchObject({ FirstName: 'Aline', Race: '' });
    expect((await read('person')).photoRequired).toEqual(['lost']);
  });

  it('can be switched off and on, and its reports stay whole', async () => {
    const { admin, staff, user, visitor } = portal.globex;
    const own = await user.postReport(lostPerson());
    const other = await staff.postReport(foundPerson({ audience: 'public' }));

    bodyOf(await admin.patch('/categories/person', { enabled: false }));

    expect((await staff.post('/reports', lostPerson())).body.errors).toMatchObject({
      category: { code: 'category_off' },
    });
    expect(
      (await user.fetch('POST', '/missingPerson', { json: { FirstName: 'Aline' } })).status,
    ).toBe(422);
    expect([await visitor.listReports(), await visitor.listReports('q=aline')]).toEqual([[], []]);
    expect((await visitor.fetch('GET', '/missingPeople')).body.people).toEqual([]);
    expect((await user.get(`/reports/${other.id}`)).status).toBe(404);
    expect(await valuesOf(other, staff)).toEqual(other.properties);
    expect(
      (await user.patch(`/reports/${own.id}`, { comment: 'Red hat' })).body.properties,
    ).toEqual(own.properties);
    expect((await read('person')).enabled).toBe(true);

    bodyOf(await admin.patch('/categories/person', { enabled: true }));
    expect(await valuesOf(other, visitor)).toEqual(other.properties);
  });
});

describe('a category that says no more than it must', () => {
  const SHADE = { ...SEAT, key: 'shade', label: 'Shade', type: 'select', options: ['red', 'blue'] };
  const PHONE = { ...SEAT, key: 'phone', label: 'Phone', type: 'phone', searchable: true };

  it('takes part in matching, and heads its reports in the reader’s language', async () => {
    const bags = await addCategory(SHADE, SEAT);
    const lost = await bags.post({ shade: 'red', seat: '14C' }, { place: [] }, acme.staff);
    const found = await bags.post(
      { shade: 'red', seat: '14C' },
      { direction: 'found', place: [] },
      acme.staff,
    );
    await acme.settle();
    expect((await matchesOf(lost, acme.staff))[0]?.reportId).toBe(found.id);

    await edit(bags.key, { translations: { fr: 'Bagage' } });
    const headers = { 'accept-language': 'fr' };
    expect((await acme.visitor.call('GET', `/reports/${lost.id}`, { headers })).body.title).toBe(
      'Bagage',
    );
  });

  it('finds a phone number however it is typed', async () => {
    const bags = await addCategory(PHONE);
    const { id } = await bags.post({ phone: '0788123456' });

    for (const q of ['0788123456', '0788 123 456', '+250788123456']) {
      expect(await bags.list(`q=${encodeURIComponent(q)}`)).toEqual([id]);
    }
  });

  it('does not make one phone number of a text that holds two', async () => {
    const bags = await addCategory(SEAT);
    await bags.post({ seat: '0788123456; 0722123456' });

    const { body } = await editProperty(bags.key, 'seat', { type: 'phone' });
    expect(body.errors['properties.0.type'].code).toBe('values_in_the_way');
  });

  it('still filters by a choice that was removed', async () => {
    const bags = await addCategory(SHADE);
    const { id } = await bags.post({ shade: 'red' });
    bodyOf(await editProperty(bags.key, 'shade', { options: ['blue'] }));

    expect(await bags.list('properties.shade=red')).toEqual([id]);
  });
});
