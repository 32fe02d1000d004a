import { joinPlace, type ReportView } from '@reunion/contracts';
import {
  type ApiClient,
  bodyOf,
  foundDocument,
  foundPerson,
  lostItem,
  lostPerson,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { RESPELL_LOOKUPS } from '../../platform/db/migrations/0032-lookalike-numbers.ts';

const GASABO = ['Rwanda', 'Kigali', 'Gasabo', 'Remera', 'Rukiri I', 'Amahoro'];
const HUYE = ['Rwanda', 'South', 'Huye'];

let portal: TestPortal;
let visitor: ApiClient;
let staff: ApiClient;

beforeAll(async () => {
  portal = await startPortal();
  ({ visitor, staff } = portal.acme);
});
afterAll(() => portal.stop());

const postPerson = (firstName: string, lastName: string, place = HUYE) =>
  staff.postReport(lostPerson({ place, properties: { firstName, lastName } }));

/** A near report has a ~ before its title. */
const shown = ({ title, near }: ReportView) => (near ? `~${title}` : title);

async function found(by: ApiClient, q: string, more = {}): Promise<string[]> {
  return (await by.listReports(String(new URLSearchParams({ q, ...more })))).map(shown);
}

/** The same, one to a page. */
async function paged(q: string): Promise<string[]> {
  const titles: string[] = [];
  let cursor = '';
  do {
    const params = new URLSearchParams({ q, limit: '1', cursor });
    const page = bodyOf(await visitor.get(`/reports?${String(params)}`));
    titles.push(...page.items.map(shown));
    cursor = page.nextCursor;
  } while (cursor);
  return titles;
}

describe('a name with more words', () => {
  const [BAPTISTE, ALICE, BOSCO] = ['Jean Baptiste Habimana', 'Alice Habimana', 'Jean Bosco Nkusi'];
  beforeAll(async () => {
    await postPerson('Alice', 'Habimana');
    await postPerson('Jean Baptiste', 'Habimana', GASABO);
    await postPerson('Jean Bosco', 'Nkusi', GASABO.slice(0, 3));
    await staff.postReport(lostItem({ place: HUYE, properties: { title: 'Bag' } }));
  });

  it.each([
    ['Habimana Gasabo', [BAPTISTE, `~${ALICE}`]],
    ['Habimama mu karere ka Gasabo', [BAPTISTE, `~${ALICE}`]],
    ['Habimana in Huye district', [ALICE, `~${BAPTISTE}`]],
    ['Mr Habimana', [BAPTISTE, ALICE]],
    ['Bwana Habimana', [BAPTISTE, ALICE]],
    ['JB Habimana', [BAPTISTE, `~${ALICE}`]],
    ['J.B. Habimana', [BAPTISTE]],
    ['Jean Bosco Habimana', [`~${BAPTISTE}`, `~${BOSCO}`]],
    ['Mr Jean Baptiste Emmanuel Habimana', [`~${BAPTISTE}`]],
    ['umudugudu wa Amahoro', [BAPTISTE]],
    ['umudugudu w’Amahoro', [BAPTISTE]],
    ['Gasabo', [BOSCO, BAPTISTE]],
    ['Pierre Claver Habimana', []],
    ['Mugisha Gasabo', []],
    ['Mr Mugisha', []],
    ['Bwana', []],
    ['Mr Habimana Gasabo', [BAPTISTE, `~${ALICE}`]],
    ['Prof Dr Habimama', [BAPTISTE, ALICE]],
    ['Mr Emmanuel Habimana', [`~${BAPTISTE}`, `~${ALICE}`]],
    ['mzee Gasabo', []],
    ['mzee mu karere ka Gasabo', []],
    ['umukecuru Gasabo', []],
    ['umusaza Habimana', [`~${BAPTISTE}`, `~${ALICE}`]],
    ['doctor bag', ['~Bag']],
  ])('"%s" finds %j, also one to a page', async (q, expected) => {
    expect(await found(visitor, q)).toEqual(expected);
    expect(await paged(q)).toEqual(expected);
  });

  it('keeps near reports to the filters', async () => {
    expect(await found(visitor, 'Bosco Habimana', { place: HUYE.join('/') })).toEqual([
      `~${ALICE}`,
    ]);
  });

  it('leaves near reports out on request, of a sorted list and of an export', async () => {
    const q = 'Habimana Gasabo';
    const csv = (await staff.get(`/exports/reports.csv?q=Habimana+Gasabo`)).bytes.toString();

    expect(await found(visitor, q, { near: 'false' })).toEqual([BAPTISTE]);
    expect(await found(staff, q, { sort: 'reference' })).toEqual([BAPTISTE]);
    expect(csv).toContain('Baptiste');
    expect(csv).not.toContain('Alice');
  });

  it('alerts a saved search only to a report that has every word', async () => {
    const { user } = portal.acme;
    for (const q of ['Mr Gakuba Gasabo', 'mzee Huye', 'umukecuru Huye', 'マリア']) {
      bodyOf(await user.post('/saved-searches', { filters: { q }, alert: true }));
    }
    await staff.postReport(lostItem({ place: HUYE, comment: 'アメリカのマスク' }));
    await postPerson('Yves', 'Gakuba');
    const { id } = await postPerson('Eric', 'Gakuba', GASABO);
    await portal.acme.settle();

    expect(await portal.sql(portal.acme, 'select report_id from search_alerts')).toEqual([
      { report_id: id },
    ]);
  });
});

describe('other scripts', () => {
  const PHRASE = '昨日の夕方に駅の改札の近くで黒い革の財布をなくしました';
  beforeAll(async () => {
    await postPerson('أحمد', 'مصطفى');
    await postPerson('فاطمة', 'عبد الله');
    await postPerson('太郎', '山田');
    await postPerson('ハナコ', 'スズキ');
    await postPerson('민수', '김');
    await postPerson('王小明', '');
    await postPerson('수민', '김');
    await postPerson('佐藤', '一郎');
    await postPerson('李丽丽', '');
    await postPerson('张丽', '');
    for (const [title, comment] of [
      ['Purse', `マリアさんが${PHRASE}。`],
      ['Mask', 'アメリカのマスク'],
    ]) {
      await staff.postReport(
        lostItem({ place: ['日本', '大阪府'], comment, properties: { title } }),
      );
    }
  });

  it.each([
    ...['احمد', 'مصطفي', 'أَحْمَد', 'احـمد مصطفی'].map((q) => [q, 'أحمد مصطفى']),
    ['فاطمه عبدالله', 'فاطمة عبد الله'],
    ...['山田太郎', '山田 太郎', '太郎'].map((q) => [q, '太郎 山田']),
    ['山田次郎', '~太郎 山田'],
    ...['すずきはなこ', 'ｽｽﾞｷ'].map((q) => [q, 'ハナコ スズキ']),
    ['김민수', '민수 김'],
    ['김수민', '수민 김'],
    ...['小明', '王小', '小', '王 小明'].map((q) => [q, '王小明']),
    ...['佐藤一郎', '一郎佐藤', 'Mr 佐藤一郎'].map((q) => [q, '佐藤 一郎']),
    ['丽丽', '李丽丽'],
    ...['マリア', '財布', PHRASE].map((q) => [q, 'Purse']),
  ])('"%s" finds %s', async (q, title) => {
    expect(await found(visitor, q)).toEqual([title]);
    expect(await paged(q)).toEqual([title]);
  });

  it.each(['明小', '田山太郎', '山田郎太', 'リマア', '布財'])(
    '"%s" is out of order, and no full hit',
    async (q) => {
      expect(await found(visitor, q, { near: 'false' })).toEqual([]);
    },
  );

  it('finds a place without its kind', async () => {
    expect(await found(visitor, '大阪')).toEqual(['Mask', 'Purse']);
  });

  it('alerts to a long phrase', async () => {
    bodyOf(await portal.acme.user.post('/saved-searches', { filters: { q: PHRASE }, alert: true }));
    const { id } = await staff.postReport(lostItem({ place: HUYE, comment: `私は${PHRASE}` }));
    await portal.acme.settle();

    expect(await portal.sql(portal.acme, 'select report_id from search_alerts')).toContainEqual({
      report_id: id,
    });
  });
});

describe('letters for digits', () => {
  beforeAll(async () => {
    const numbers = { Passport: 'PC401203', Permit: 'DL 77O5I9', Card: '1199080012345067' };
    for (const [nameOnDocument, documentNumber] of Object.entries(numbers)) {
      const properties = { documentType: 'Paper', nameOnDocument, documentNumber };
      await staff.postReport(foundDocument({ properties, comment: 'It reads PC4O12O3' }));
    }
  });

  it.each([
    ['DL770519', 'Permit'],
    ['dl 77o519', 'Permit'],
    ['l 1990 8 OO12345 O 67', 'Card'],
    ['١١٩٩٠٨٠٠١٢٣٤٥٠٦٧', 'Card'],
  ])('"%s" finds the %s', async (q, title) => {
    expect(await found(visitor, q)).toEqual([title]);
    expect(await found(staff, q)).toEqual([title]);
  });

  it.each(['PC4O12O3', 'pc 4ol2o3', 'PC401203'])('"%s" finds the passport, masked', async (q) => {
    expect(await visitor.listReports(`q=${encodeURIComponent(q)}`)).toContainEqual(
      expect.objectContaining({ title: 'Passport', comment: 'It reads •••••' }),
    );
  });

  it('finds a number that was stored with its letters, as soon as it is migrated', async () => {
    const properties = {
      documentType: 'Paper',
      nameOnDocument: 'Old',
      documentNumber: 'RW DL 204518',
    };
    await staff.postReport(foundDocument({ properties }));
    await portal.sql(
      portal.acme,
      `update search_terms set term = '=rwdl204518' where term = '=rwd1204518'`,
    );
    expect(await found(visitor, 'RW DL 204518')).toEqual([]);

    await portal.sql(portal.acme, RESPELL_LOOKUPS);
    expect(await found(visitor, 'RW DL 204518')).toEqual(['Old']);
  });
});

describe('contacts and shelves', () => {
  const contact = {
    name: 'Odette Nyirahabineza',
    phone: '0788 123 456',
    otherPhone: '+33612345678',
    email: 'o.nyira77@mail.example',
  };
  let id: string;
  beforeAll(async () => {
    const properties = { title: 'Kettle' };
    ({ id } = await staff.postReport(
      lostItem({ direction: 'found', properties, contact, keptAt: 'Shelf B-12' }),
    ));
  });

  it.each([
    'nyirahabineza odette',
    'Nyirahabinesa',
    'Madame Nyirahabineza',
    '0788123456',
    '078 812 34 56',
    '788123456',
    '+250 788 123 456',
    '+250 (0)788-123-456',
    '00250788123456',
    '0788 123',
    '+33 6 12 34 56 78',
    'O.Nyira77@mail.example',
    'odette o.nyira77@mail.example',
    'shelf b12',
    'B 12',
  ])('"%s" finds the report for staff only', async (q) => {
    expect(await found(staff, q, { near: 'false' })).toEqual(['Kettle']);
    expect(await found(staff, q, { sort: 'reference' })).toEqual(['Kettle']);
    expect([await found(visitor, q), await found(portal.acme.user, q)]).toEqual([[], []]);
  });

  it('follows an edit at once', async () => {
    bodyOf(await staff.patch(`/reports/${id}`, { contact: { phone: '0722000111' } }));
    expect(await found(staff, '0788123456')).toEqual([]);
    expect(await found(staff, '0722000111')).toEqual(['Kettle']);

    bodyOf(await staff.patch(`/reports/${id}`, { keptAt: 'Safe' }));
    expect(await found(staff, 'b12')).toEqual([]);
    expect(await found(staff, 'odette safe', { place: 'Rwanda/Kigali/Gasabo' })).toEqual([
      'Kettle',
    ]);

    bodyOf(await staff.patch(`/reports/${id}`, { place: ['Rwanda', 'West', 'Rubavu'] }));
    expect(await found(visitor, 'kettle gasabo')).toEqual(['~Kettle']);
    expect(await found(visitor, 'kettle rubavu')).toEqual(['Kettle']);
  });
});

describe('places', () => {
  const setDepth = async (publicPlaceDepth: number) =>
    bodyOf(
      await portal.globex.admin.put('/tenant/place-levels', {
        placeLevels: ['Terminal', 'Area', 'Spot'],
        publicPlaceDepth,
      }),
    );
  const rename = async (path: string[], name: string) =>
    bodyOf(await portal.globex.admin.patch('/places', { path, name }));

  beforeAll(async () => {
    const { admin } = portal.globex;
    // Nothing here may wait for a job.
    await portal.stopWorker();
    await setDepth(2);
    bodyOf(await admin.post('/places', { parent: [], names: ['North', 'East'] }));
    bodyOf(await admin.post('/places', { parent: ['North'], names: ['Food court', 'Lounge'] }));
    bodyOf(await admin.post('/places', { parent: ['East'], names: ['Lounge'] }));
    const place = ['North', 'Food court', 'Gate 4/5'];
    await admin.postReport(lostItem({ place }));
    await admin.postReport(foundPerson({ place, audience: 'public' }));
  });

  it('finds a found person only by the levels that are public now', async () => {
    const { visitor: anyone, admin } = portal.globex;
    expect(await found(anyone, 'eric court')).toEqual(['Eric']);
    expect(await found(anyone, 'eric gate')).toEqual(['~Eric']);
    expect(await found(admin, 'eric gate')).toEqual(['Eric']);

    await setDepth(1);
    expect(await found(anyone, 'eric court')).toEqual(['~Eric']);
    expect(await found(anyone, 'foodcourt')).toEqual(['Umbrella']);
  });

  it('follows a new name at once, in words and in saved searches', async () => {
    const { visitor: anyone, admin, user } = portal.globex;
    for (const place of ['north/food court', '/Food court', '/Food court/Gate 4\\/5', '/Lounge']) {
      bodyOf(await user.post('/saved-searches', { filters: { place } }));
    }
    await rename(['North', 'Food court'], 'Market hall');
    await rename(['North', 'Lounge'], 'Club');

    expect(await found(admin, 'court')).toEqual([]);
    expect(await found(admin, 'market', { place: 'North/Market hall' })).toEqual([
      'Eric',
      'Umbrella',
    ]);
    expect(await found(anyone, 'market')).toEqual(['Umbrella']);
    const { items } = bodyOf(await user.get('/saved-searches'));
    expect(
      new Set(items.map(({ filters }: { filters: { place: string } }) => filters.place)),
    ).toEqual(new Set(['north/Market hall', '/Market hall', '/Market hall/Gate 4\\/5', '/Lounge']));
  });

  it('filters by a typed name that has a slash', async () => {
    const place = joinPlace(['North', '', 'Gate 4/5']);

    expect(await found(portal.globex.visitor, '', { place })).toEqual(['Umbrella']);
    expect(await found(portal.globex.visitor, 'umbrella', { place })).toEqual(['Umbrella']);
  });

  it.each(['umudugudu wa Amahoro', 'Amahoro village', 'mu mudugudu w’Amahoro'])(
    'offers the place for "%s"',
    async (q) => {
      const offered = async (words: string) =>
        bodyOf(await visitor.get(`/places/search?q=${encodeURIComponent(words)}`)).items;

      expect((await offered(q))[0].path.at(-1)).toBe('Amahoro');
      expect(await offered(q)).toEqual(await offered('Amahoro'));
    },
  );
});
