import {
  bodyOf,
  foundDocument,
  foundItem,
  foundPerson,
  MAIL_ONLY,
  openPage,
  plainPhoto,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
let tenant: TestTenant;
beforeAll(async () => {
  portal = await startPortal({ env: { ...MAIL_ONLY, RATE_LIMITS: 'on' } });
  const contact = {
    phone: '+250 700 000 000 / 3030 (free)',
    email: 'desk@example.org',
    location: 'Remera',
  };
  tenant = await TestTenant.create(portal, 'plain', { settings: { contact } });
  await tenant.admin.postReport(foundDocument({ keptAt: 'Shelf Q7' }), [await plainPhoto()]);
  await tenant.admin.postReport(foundPerson());
  await tenant.admin.postReport(foundItem({ audience: 'members' }));
});
afterAll(() => portal.stop());

describe('/lite', () => {
  it('has the search, its results and whom to call, and loads nothing else', async () => {
    const { html, text, headers } = await openPage(tenant.visitor, '/lite?q=niyonzma');

    expect(text).toMatch(/Found document .* Jean Claude Niyonzima National ID Found on/);
    expect(html).toMatch(/href="tel:\+250700000000".*href="mailto:desk@example.org".*"tel:112"/);
    expect(html).not.toMatch(/<script| src=|rel="stylesheet"|1199080012345067|Shelf Q7/);
    expect(headers).toMatchObject({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
  });

  it('offers to report the loss when nothing that a visitor may see is found', async () => {
    for (const [client, q] of [
      [tenant.visitor, 'Eric'],
      [tenant.visitor, 'Umbrella'],
      [portal.acme.visitor, 'Niyonzima'],
    ] as const) {
      expect((await openPage(client, `/lite?q=${q}`)).text).toMatch(
        /Nothing was found.* Report your loss/,
      );
    }
  });

  it('pages through long reports, and stays under 30 kB', async () => {
    const { admin, visitor } = await TestTenant.create(portal, 'wordy');
    const long = (length: number) => `"'&`.repeat(length).slice(0, length);
    for (let number = 10; number < 22; number++) {
      const properties = { title: `Bag ${number} ${long(190)}` };
      const place = Array.from({ length: 6 }, () => long(100));
      await admin.postReport(foundItem({ properties, place, comment: long(5000) }));
    }

    const first = await openPage(visitor, '/lite?q=bag');
    const [, next] = /href="([^"]*cursor=[^"]*)"/.exec(first.html)!;
    const second = await openPage(visitor, next!.replaceAll('&amp;', '&'));
    expect(Buffer.byteLength(first.html)).toBeLessThan(30_000);
    expect(new Set(`${first.text}${second.text}`.match(/Bag \d\d/g)).size).toBe(12);
    expect(second.text).not.toContain('More results');
  });

  it('keeps the words as text, and says why it refuses some', async () => {
    const typed = await openPage(tenant.visitor, `/lite?q=${encodeURIComponent('"><b>x')}`);
    expect(typed.html).toContain('value="&quot;&gt;&lt;b&gt;x"');

    const tooLong = await openPage(tenant.visitor, `/lite?lang=fr&q=${'a'.repeat(201)}`);
    expect(tooLong).toMatchObject({ text: expect.stringMatching(/200 caractères/) });
    expect(tooLong.status).toBe((await tenant.visitor.get(`/reports?q=${'a'.repeat(201)}`)).status);
  });

  it('is where a browser with no script lands from the home page’s search', async () => {
    const { html } = await openPage(tenant.visitor, '/products?q=a%22+b');
    expect(html).toContain(
      '<noscript><meta http-equiv="refresh" content="0;url=/lite?q=a%22%20b">',
    );
  });
});

describe('/embed', () => {
  const framedBy = async (path: string) =>
    /frame-ancestors (.*)/.exec(
      String((await openPage(tenant.visitor, path)).headers['content-security-policy']),
    )![1];

  it('may be framed only by the sites that the admin names, however they were typed', async () => {
    expect(await framedBy('/embed')).toBe(`'none'`);

    const embedSites = [' WWW.Coaches.example/lost?x=1 ', 'http://intranet.example:8080/'];
    bodyOf(await tenant.admin.patch('/tenant', { embedSites }));
    expect(await framedBy('/embed')).toBe(
      'https://www.coaches.example http://intranet.example:8080',
    );
    for (const path of ['/', '/lite', '/signin']) expect(await framedBy(path)).toBe(`'none'`);
  });

  it.each([
    '*',
    '*.example.org',
    'a.example;script-src',
    'a.example,b.example',
    'ftp://a.example',
    '',
  ])('refuses the site "%s"', async (site) => {
    const { body } = await tenant.admin.patch('/tenant', { embedSites: [site] });
    expect(body.errors['embedSites.0'].code).toBe('site_invalid');
  });

  it('shows only public values, whoever is signed in', async () => {
    for (const [q, hidden] of [
      ['Eric', 'Found person'],
      ['Umbrella', 'Found item'],
    ]) {
      expect((await openPage(tenant.admin, `/lite?q=${q}`)).text).toContain(hidden);
      expect((await openPage(tenant.admin, `/embed?q=${q}`)).text).not.toContain(hidden);
    }
    expect((await openPage(tenant.admin, '/embed?q=Niyonzima')).text).toContain('National ID');
  });
});

it('a private portal has no plain search for outsiders', async () => {
  const closed = await TestTenant.create(portal, 'closed', { settings: { private: true } });
  expect((await openPage(closed.visitor, '/lite?q=a')).headers.location).toMatch(/^\/signin/);
  expect((await openPage(closed.visitor, '/embed?q=a')).status).toBe(404);
  expect((await openPage(closed.admin, '/embed?q=a')).status).toBe(404);
  expect((await openPage(closed.admin, '/')).headers['cache-control']).toBe('no-store');
});

it('guessing at numbers has one limit, by whichever way', async () => {
  const ways = ['/lite', '/embed', '/api/v1/reports'];
  const statuses = [];
  for (let guess = 10; guess < 43; guess++) {
    const path = `${ways[guess % 3]}?q=11990800123451${guess}`;
    statuses.push((await openPage(tenant.visitor, path)).status);
  }
  expect(statuses).toEqual([...Array(30).fill(200), 429, 429, 429]);
});
