import { HOME_SECTIONS } from '@reunion/contracts/home-sections';
import {
  bodyOf,
  foundDocument,
  foundPerson,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  openPage,
  plainPhoto,
  startPortal,
  type TestPortal,
  TestTenant,
  withoutRandomParts,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let tenants = 0;
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
});
afterAll(() => portal.stop());

const newTenant = (settings = {}) => TestTenant.create(portal, `site-${++tenants}`, { settings });
const postChild = async ({ admin }: TestTenant, changes = {}) =>
  admin.postReport(lostPerson(changes), [await plainPhoto()]);

describe('the home page', () => {
  it('comes with the search, both buttons, the languages and then the recent reports', async () => {
    const tenant = await newTenant();
    await tenant.admin.postReport(lostItem());
    const { html, text } = await openPage(tenant.visitor, '/');

    expect(html).toMatch(/<form[^>]*action="\/products"/);
    expect(text).toMatch(
      /I lost… I found… English Français Ikinyarwanda .*Recent reports .*Umbrella.* Contact us/,
    );
    expect(text).not.toMatch(/tenant|enterprise|Custom propert/i);
    // The policy would refuse both.
    expect(html).not.toMatch(/ style="|<script>/);
  });

  it('holds only what a visitor of this portal may see, and nothing for someone signed in', async () => {
    const [tenant, other] = [await newTenant(), await newTenant()];
    const { admin } = tenant;
    await admin.postReport(foundPerson());
    await admin.postReport(lostItem({ audience: 'members' }));
    const card = foundDocument({ contact: { phone: '0788123456' }, keptAt: 'Shelf Q7' });
    await admin.postReport(card, [await plainPhoto()]);

    const { html } = await openPage(tenant.visitor, '/');
    expect(html).toContain('Niyonzima');
    expect(withoutRandomParts(html)).not.toMatch(
      /Eric|Umbrella|1199080012345067|788123456|Shelf Q7/,
    );
    expect((await openPage(other.visitor, '/')).html).not.toContain('Niyonzima');
    expect((await openPage(admin, '/')).html).toContain('<div id="root"></div>');
  });

  it('gives no search engine a person, unless the portal allows it', async () => {
    const tenant = await newTenant();
    await postChild(tenant);
    await tenant.admin.postReport(lostItem());
    const google = { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' };

    const [forPerson, forEngine] = [
      await openPage(tenant.visitor, '/'),
      await openPage(tenant.visitor, '/', google),
    ];
    expect(forPerson.text).toContain('Aline Uwase');
    expect(forPerson.headers['x-robots-tag']).toBe('noindex');
    expect(forEngine.text).toContain('Umbrella');
    expect(forEngine.html).not.toContain('Aline');
    expect(forEngine.headers['x-robots-tag']).toBeUndefined();

    bodyOf(await tenant.admin.patch('/tenant', { indexPeople: true }));
    const allowed = await openPage(tenant.visitor, '/', google);
    expect(allowed.text).toContain('Aline Uwase');
    expect(allowed.headers['x-robots-tag']).toBeUndefined();
  });

  it.each([
    ['en', /person|people|someone you|police|child|photograph of|tenant/i],
    ['fr', /disparu|être cher|police|enfant|personnes? trouv/i],
    ['rw', /umuntu|abantu|uwo ukunda|polisi|abana/i],
  ])('says nothing of people where there are none, in %s', async (language, words) => {
    const tenant = await newTenant({ language });
    expect((await openPage(tenant.visitor, '/')).text).toMatch(words);

    bodyOf(await tenant.admin.patch('/categories/person', { enabled: false }));
    expect((await openPage(tenant.visitor, '/')).text).not.toMatch(words);
  });

  it('lets an admin reword each section, and hide it', async () => {
    const { admin, visitor } = await newTenant({ team: [{ name: 'Front desk' }] });
    await admin.postReport(lostItem());
    const wordsOf = (name: string) => ({ title: `Title-${name}.`, text: { en: `Text-${name}.` } });
    const worded = HOME_SECTIONS.filter((name) => name !== 'video');
    const words = Object.fromEntries(worded.map((name) => [name, wordsOf(name)]));
    bodyOf(await admin.patch('/tenant', { video: wordsOf('video') }));

    for (const hidden of [[], ...HOME_SECTIONS.map((name) => [name])]) {
      bodyOf(await admin.patch('/tenant', { home: { hidden, words } }));
      const { text } = await openPage(visitor, '/');
      const shown = HOME_SECTIONS.filter((name) => name !== hidden[0]);
      expect(text.match(/(Title|Text)-\w+(?=\.)/g)).toEqual(
        shown.flatMap((name) => [`Title-${name}`, `Text-${name}`]),
      );
      expect(text).not.toMatch(/Fast search|light on data/);
      expect(text.includes('Umbrella')).toBe(hidden[0] !== 'recent');
    }
  });
});

describe('a public alert', () => {
  async function withAlert() {
    const tenant = await newTenant({ home: { hidden: ['recent'] } });
    const path = `/reports/${(await postChild(tenant)).id}/alert`;
    bodyOf(await tenant.admin.post(path, {}));
    return { tenant, path };
  }

  it('comes in the first HTML of every page, which nothing may keep, until it ends', async () => {
    const { tenant, path } = await withAlert();
    const { visitor, admin } = tenant;
    const open = () =>
      Promise.all([
        openPage(visitor, '/'),
        openPage(visitor, '/lite?q=zebra'),
        openPage(visitor, '/signin'),
        openPage(admin, '/dash'),
      ]);

    for (const { html, headers } of await open()) {
      expect(html).toContain('Aline Uwase');
      expect(headers).toMatchObject({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
    }
    expect((await openPage(visitor, '/')).text).toMatch(/Missing person alert .*Aline Uwase/);

    bodyOf(await admin.delete(path));
    for (const { html } of await open()) expect(html).not.toContain('Aline Uwase');
  });

  it('stays out of the offline page, of frames, of search engines and of a private portal', async () => {
    const { visitor, admin } = (await withAlert()).tenant;
    const pages = [
      await openPage(visitor, '/outbox'),
      await openPage(visitor, '/embed'),
      await openPage(visitor, '/', { 'user-agent': 'Googlebot/2.1' }),
    ];
    bodyOf(await admin.patch('/tenant', { private: true }));
    pages.push(await openPage(visitor, '/signin'));

    for (const { status, html } of pages) {
      expect(status).toBe(200);
      expect(html).not.toContain('Aline Uwase');
    }
  });
});

describe('a report’s page', () => {
  it('reads like a notice, with no empty row', async () => {
    const tenant = await newTenant({ contact: { phone: '+250 700 000 000' } });
    const { id, reference } = await postChild(tenant, {
      occurredOn: '2025-03-02',
      place: ['Rwanda', '', 'Gasabo'],
      comment: 'Has asthma.',
      properties: { firstName: 'Aline', age: 7, sex: 'female', clothing: 'Red dress', race: 'Zz' },
    });
    const { text, html } = await openPage(tenant.visitor, `/reports/${id}`);

    expect(text).toContain(
      'Missing person Aline 7 years · Female Last seen 2 March 2025 Gasabo, Rwanda ' +
        'What to look for Has asthma. Clothing Red dress Have you seen this person?',
    );
    expect(text).toMatch(new RegExp(`say ${reference}: \\+250 700 000 000 .*Police 112`));
    expect(text).not.toMatch(/N\/A|Country of origin|Email/i);
    expect(withoutRandomParts(html)).not.toContain('Zz');
  });

  it('keeps what people typed as text', async () => {
    const { admin, visitor } = await newTenant();
    const typed = `</script><img src=x> $& <!--content-->`;
    const { id } = await admin.postReport(
      lostItem({ properties: { title: typed }, comment: typed }),
    );

    for (const path of ['/', `/reports/${id}`]) {
      const { html, text } = await openPage(visitor, path);
      expect(text).toContain('&lt;/script&gt;&lt;img src=x&gt; $&amp; &lt;!--content--&gt;');
      expect(html).not.toContain('<img src=x');
      const [, json] = /id="content">(.*?)<\/script>/s.exec(html)!;
      expect(JSON.stringify(JSON.parse(json!))).toContain(typed);
    }
  });

  it('comes empty for a report that is not public, as for one that does not exist', async () => {
    const { admin, visitor } = await newTenant();
    const { id } = await admin.postReport(foundPerson());
    for (const client of [visitor, admin]) {
      const { html } = await openPage(client, `/reports/${id}`);
      expect(html).toContain('<div id="root"></div>');
      expect(withoutRandomParts(html)).not.toContain('Eric');
    }
  });
});

describe('the language of a page', () => {
  const languageOf = async (...opening: Parameters<typeof openPage>) =>
    /<html lang="(\w+)"/.exec((await openPage(...opening)).html)![1];

  it.each([
    ['rw', {}, 'rw'],
    ['rw-RW,rw;q=0.9,en;q=0.8', {}, 'rw'],
    ['sw, fr-BE;q=0.8, en;q=0.5', {}, 'fr'],
    ['en-GB, rw;q=0.5', {}, 'en'],
    ['rw', { languages: ['en', 'fr'] }, 'en'],
    ['en-US', { language: 'rw' }, 'rw'],
  ])('for a browser set to %s on a portal with %o is %s', async (set, settings, language) => {
    const { visitor } = await newTenant(settings);
    for (const path of ['/', '/signin', '/lite']) {
      expect(await languageOf(visitor, path, { 'accept-language': set })).toBe(language);
    }
  });

  it('is the one that a link chose, from then on', async () => {
    const { visitor } = await newTenant();
    const browser = { 'accept-language': 'rw' };
    expect((await openPage(visitor, '/', browser)).text).toContain('Nabuze…');
    expect((await openPage(visitor, '/?lang=fr', browser)).text).toContain('J’ai perdu…');
    expect(await languageOf(visitor, '/about?lang=xx', browser)).toBe('fr');
  });
});
