import {
  type Answer,
  bodyOf,
  formWith,
  foundPerson,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  plainPhoto,
  sendImport,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { clock } from '../../platform/clock.ts';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

const YEAR = clock.now().getUTCFullYear();
const AGE = 'properties.age age_against_birth';
const DATE = 'occurredOn before_birth';
const NOTHING = 'properties.firstName person_undescribed';
const contact = { phone: '0788123456' };

const faultsOf = ({ body }: Answer) =>
  Object.entries(body.errors ?? {}).map(([field, error]) => `${field} ${Object(error).code}`);

describe('an age, a date of birth and the report’s date', () => {
  const missing = (age: unknown, dateOfBirth: string, occurredOn: string) =>
    lostPerson({ properties: { firstName: 'Keza', age, dateOfBirth }, occurredOn });

  it.each([
    [9, '1990', '1985-06-01', [DATE, AGE]],
    [9, '1990-03-04', '2026-03-01', [AGE]],
    [80, '1990-03-04', '2026-03-01', [AGE]],
    ['6 months', '~1990', '2026-03-01', [AGE]],
    [undefined, '1990-03', '1990-02-28', [DATE]],
    [undefined, '1990-03', '1990-03-01', []],
    [undefined, '~1990', '1988-06-01', []],
    // The age on that day, today's, and one that counts the year begun.
    [9, '1990', '1999-06-01', []],
    [YEAR - 1990, '1990', '1999-06-01', []],
    [YEAR - 1989, '1990-01-01', '2026-03-01', []],
    ['~32', '1990', '2026-03-01', []],
    ['adult', '1990', '2026-03-01', []],
  ])('%j, born %s and missing since %s give %j', async (age, born, since, faults) => {
    expect(faultsOf(await acme.staff.post('/reports', missing(age, born, since)))).toEqual(faults);
  });

  it('are held to the same for a guest', async () => {
    const report = { ...missing(9, '1990', '1985-06-01'), direction: 'found', contact };

    expect(faultsOf(await acme.visitor.post('/guest-reports', report))).toEqual([DATE, AGE]);
  });

  it('are refused in an edit at the field that it changes', async () => {
    const { id } = await acme.staff.postReport(missing(9, '1990', '1999-06-01'));
    const edit = async (changes: object) =>
      faultsOf(await acme.staff.patch(`/reports/${id}`, changes));

    expect(await edit({ occurredOn: '1985-06-01' })).toEqual([DATE]);
    expect(await edit({ occurredOn: '2026-03-01' })).toEqual(['occurredOn age_against_birth']);
    expect(await edit({ properties: { age: 80 } })).toEqual([AGE]);
    expect(await edit({ properties: { dateOfBirth: '2001' } })).toEqual([
      'properties.dateOfBirth before_birth',
    ]);
    expect(bodyOf(await acme.staff.get(`/reports/${id}`))).toMatchObject({ version: 1 });
  });
});

describe('a found person', () => {
  const blank = foundPerson({ properties: { firstName: ' ' }, comment: ' ', contact });

  it('with nothing filled in is refused, whoever sends it', async () => {
    expect(faultsOf(await acme.user.post('/reports', blank))).toEqual([NOTHING]);
    expect(faultsOf(await acme.staff.post('/reports', blank))).toEqual([NOTHING]);
    expect(faultsOf(await acme.visitor.post('/guest-reports', blank))).toEqual([NOTHING]);
  });

  it('needs only a photo or only a description, and cannot lose the last of them', async () => {
    const pictured = await acme.user.postReport(blank, [await plainPhoto()]);
    const described = await acme.user.postReport({ ...blank, comment: 'A boy in a red coat' });
    const dressed = await acme.user.postReport({ ...blank, properties: { clothing: 'Red coat' } });

    for (const [{ id }, changes] of [
      [pictured, { removePhotos: [pictured.photos[0]!.id] }],
      [described, { comment: '' }],
      [dressed, { properties: { clothing: null } }],
    ] as const) {
      expect(faultsOf(await acme.user.patch(`/reports/${id}`, changes))).toEqual([NOTHING]);
    }
  });
});

it.each([[{ age: 9, dateOfBirth: '1990' }], [{}]])(
  'a report that was stored with %j can be edited, resolved and restored',
  async (properties) => {
    const { id } = await acme.staff.postReport(foundPerson({ occurredOn: '1985-06-01' }));
    const path = `/reports/${id}`;
    await portal.sql(acme, 'update reports set properties = ? where id = ?', [
      JSON.stringify(properties),
      id,
    ]);

    bodyOf(
      await acme.staff.patch(path, { place: ['Rwanda'], occurredOn: '1985-06-01', properties }),
    );
    bodyOf(await acme.staff.patch(path, { status: 'resolved', outcome: 'withdrawn' }));
    bodyOf(await acme.staff.delete(path));

    expect(bodyOf(await acme.staff.post(`${path}/restore`))).toMatchObject({
      status: 'resolved',
      place: ['Rwanda'],
      properties,
    });
  },
);

it('a sheet’s row is held to the same rules, and the others pass', async () => {
  const file = [
    'First name,Age,Date of birth,Date,Comment',
    'Keza,9,1990,1985-06-01,',
    ',,,2026-03-01,',
    ',,,2026-03-01,A boy in a red coat',
  ].join('\n');

  const { counts, errors } = bodyOf(await sendImport(acme.admin, file, { category: 'person' }));

  expect(counts).toMatchObject({ added: 1, rejected: 2 });
  expect(errors.map(({ row, column, code }) => `${row} ${column} ${code}`)).toEqual([
    '2 Date before_birth',
    '2 Age age_against_birth',
    '3 First name person_undescribed',
  ]);
});

it('a PDF as a photo is named at its field, in a new report and in an edit', async () => {
  const pdf = [Buffer.from('%PDF-1.7')];
  const { id } = await acme.user.postReport(lostItem());

  for (const answer of [
    await acme.user.call('POST', '/reports', { form: formWith('photos', pdf, lostItem()) }),
    await acme.user.call('PATCH', `/reports/${id}`, { form: formWith('photos', pdf, {}) }),
    await acme.visitor.call('POST', '/guest-reports', {
      form: formWith('photos', pdf, lostItem({ contact })),
    }),
  ]) {
    expect(answer.body.code).toBe('photo_not_an_image');
    expect(faultsOf(answer)).toEqual(['photos not_a_photo']);
  }
});
