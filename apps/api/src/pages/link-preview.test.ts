import {
  type ApiClient,
  foundDocument,
  foundPerson,
  lostItem,
  lostPerson,
  MAIL_ONLY,
  plainPhoto,
  startPortal,
  type TestPortal,
  TestTenant,
  withoutRandomParts,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, expect, it } from 'vitest';

let portal: TestPortal;
let acme: TestPortal['acme'];
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
  ({ acme } = portal);
});
afterAll(() => portal.stop());

async function open({ id }: { id: string }, client: ApiClient = acme.visitor) {
  const { bytes, headers } = await client.fetch('GET', `/reports/${id}`);
  const html = bytes.toString();
  const tags = [...html.matchAll(/<meta (?:name|property)="(.*?)" content="(.*?)">/g)];
  return {
    html,
    headers,
    tags: Object.fromEntries(tags.map(([, name, content]) => [name, content])),
  };
}

it('gives a chat a few of the accents that are piled on one letter', async () => {
  const pile = (height: number): string => `X${'\u0301'.repeat(height)}`;
  const properties = { title: pile(100) };

  const { tags } = await open(
    await acme.staff.postReport(lostItem({ properties, comment: `${pile(1850)} red` })),
  );

  expect(tags['og:title']).toBe(`Lost item: ${pile(4)}`);
  expect(tags['og:description']).toContain(`${pile(4)} red`);
});

it('shows a missing person in a chat, and keeps them out of search engines', async () => {
  const report = await acme.user.postReport(lostPerson({ comment: '"><script>$&' }), [
    await plainPhoto(),
  ]);
  const origin = `http://acme.localhost:${portal.port}`;

  const { tags, html, headers } = await open(report);

  expect(tags).toMatchObject({
    'og:title': 'Missing person: Aline Uwase',
    'og:description': expect.stringContaining(
      '2026 · Amajyambere, Rukiri I · &#34;&#62;&#60;script&#62;$&#38;',
    ),
    'og:url': `${origin}/reports/${report.id}`,
    'og:image': origin + report.photos[0]!.mediumUrl,
    robots: 'noindex',
  });
  expect(html).toContain('<title>Missing person: Aline Uwase</title>');
  expect(headers['x-robots-tag']).toBe('noindex');
  expect((await open(await acme.user.postReport(lostItem()))).tags.robots).toBeUndefined();
});

it('holds only public values, even for staff', async () => {
  const document = await acme.staff.postReport(foundDocument(), [await plainPhoto()]);
  const [adult, child] = [
    foundPerson({ audience: 'public' }),
    foundPerson({ properties: { firstName: 'Keza', age: 7 } }),
  ];

  const pages = [
    await open(document, acme.staff),
    await open(await acme.staff.postReport(adult), acme.staff),
    await open(await acme.staff.postReport(child), acme.staff),
    await open(document, portal.globex.staff),
  ];

  expect(pages.map(({ tags }) => tags['og:title'])).toEqual([
    'Found document: Jean Claude Niyonzima',
    'Found person: Eric',
    'The acme portal',
    'The globex portal',
  ]);
  expect(withoutRandomParts(pages[0]!.html)).not.toMatch(/119908|og:image/);
  expect(pages[1]!.tags['og:description']).toMatch(/Gasabo, Kigali$/);
});

it('follows the tenant’s language and its choice on search engines, and a person’s language', async () => {
  const settings = { language: 'fr', indexPeople: true };
  const tenant = await TestTenant.create(portal, 'croix', { settings });
  const report = await tenant.admin.postReport(lostPerson());
  const reader = tenant.visitor;
  reader.cookies.set('reunion_language', 'rw');

  const { tags, html } = await open(report, tenant.visitor);

  expect([tags['og:title'], tags.robots]).toEqual(['Personne disparue: Aline Uwase', undefined]);
  expect(html).toContain('<html lang="fr"');
  expect((await open(report, reader)).html).toContain('<html lang="rw"');
});
