import { readdirSync } from 'node:fs';
import {
  ApiClient,
  foundDocument,
  lostItem,
  PASSWORD,
  plainPhoto,
  MAIL_ONLY,
  startPortal,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let portal: TestPortal;
beforeAll(async () => {
  portal = await startPortal({ env: MAIL_ONLY });
});
afterAll(() => portal.stop());

const on = (host: string) => new ApiClient(portal.port, host);

describe('hosts', () => {
  it.each([
    'nobody.localhost',
    'a.acme.localhost',
    'acme.example.org',
    'acmelocalhost',
    '127.0.0.1',
  ])('answers 404 on %s, except to health checks', async (host) => {
    expect((await on(host).get('/site')).body).toMatchObject({
      status: 404,
      code: 'unknown_portal',
    });
    expect((await on(host).fetch('GET', '/')).status).toBe(404);
    expect((await on(host).fetch('GET', '/healthz')).status).toBe(200);
    expect((await on(host).fetch('GET', '/readyz')).status).toBe(200);
  });

  it('ignores the case of a host, and a forwarded one when no proxy is trusted', async () => {
    const headers = { 'x-forwarded-host': 'globex.localhost' };

    expect((await on('ACME.localhost').call('GET', '/site', { headers })).body.slug).toBe('acme');
  });
});

describe('creating a tenant', () => {
  const admin = { email: 'a@b.example', password: PASSWORD, firstName: 'A', lastName: 'B' };

  it('gives it the three categories and its plugins', async () => {
    const { items } = (await portal.acme.visitor.get('/categories')).body;

    expect(items.map(({ key }: { key: string }) => key)).toEqual(['person', 'document', 'item']);
    expect((await portal.acme.visitor.get('/site')).body.plugins).toContainEqual({
      id: 'face-search',
      access: 'user',
    });
  });

  it.each([
    ['acme', 'slug_taken'],
    ['www', 'slug_reserved'],
    ['Has Space', 'slug_invalid'],
    ['a.b', 'slug_invalid'],
  ])('refuses the slug %s', async (slug, code) => {
    const { body } = await portal.operator.post('/tenants', { slug, name: 'X', admin });

    expect(body).toMatchObject({ status: 422, errors: { slug: { code } } });
  });
});

describe('writes from another origin', () => {
  it.each([
    [{ origin: 'http://globex.localhost:PORT' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ origin: 'http://acme.localhost:PORT', 'sec-fetch-site': 'same-origin' }, 201],
  ])('answers %o with %i', async (given, status) => {
    const headers = JSON.parse(JSON.stringify(given).replace('PORT', String(portal.port)));

    const answer = await portal.acme.user.call('POST', '/reports', { json: lostItem(), headers });

    expect(answer.status).toBe(status);
  });
});

describe('bad requests', () => {
  it.each([
    [{ raw: '{"category":' }, 400, 'malformed_request'],
    [{ raw: '[]' }, 422, 'invalid_input'],
    [{ raw: 'a=b', headers: { 'content-type': 'text/plain' } }, 415, 'unsupported_media_type'],
    [{ raw: 'x', headers: { 'content-type': 'multipart/form-data' } }, 400, 'malformed_request'],
    [
      { raw: '--b\r\n', headers: { 'content-type': 'multipart/form-data; boundary=b' } },
      400,
      'malformed_request',
    ],
    [{ form: new FormData() }, 400, 'malformed_request'],
  ])('answers %o with a problem document', async (options, status, code) => {
    const answer = await portal.acme.user.call('POST', '/reports', options);

    expect(answer.headers['content-type']).toBe('application/problem+json');
    expect(answer.body).toMatchObject({ status, code, requestId: answer.headers['x-request-id'] });
  });

  it('names the limit on a JSON body', async () => {
    const { body } = await portal.acme.user.post('/reports', { comment: 'x'.repeat(1_100_000) });

    expect(body).toMatchObject({ status: 413, detail: expect.stringContaining('1 MB') });
  });

  it.each([
    'limit=101',
    'limit=x',
    'cursor=x',
    'status=lost',
    'from=2026-02-30',
    'q=%00',
    'q=a&q=b',
  ])('names the field in ?%s', async (query) => {
    const { status, body } = await portal.acme.visitor.get(`/reports?${query}`);

    expect(status).toBe(422);
    expect(Object.keys(body.errors)[0]).toMatch(new RegExp(`^${query.split('=')[0]}`));
  });

  it('tells a wrong id, path and method apart', async () => {
    const { visitor } = portal.acme;

    expect((await visitor.get('/reports/1%20or%201')).status).toBe(404);
    expect((await visitor.get('/reports/%E0%A4%A')).status).toBe(404);
    expect((await visitor.get('/nothing')).body.code).toBe('not_found');
    expect(await visitor.put('/reports', {})).toMatchObject({
      status: 405,
      headers: { allow: expect.stringContaining('POST') },
    });
  });
});

describe('pages', () => {
  it('carry the tenant’s theme, and keep its name as text', async () => {
    const name = '</script><b>$& Co';
    const settings = { theme: { accent: '#3b3fa8', headings: 'sans' } };
    const tenant = await TestTenant.create(portal, 'branded', { name, settings });

    const { bytes, headers } = await tenant.visitor.fetch('GET', '/reports/anything');
    const html = bytes.toString();

    expect(html).toContain('--tenant-accent:#3b3fa8');
    expect(html).not.toContain('<b>');
    expect(JSON.parse(/id="site">(.*?)<\/script>/.exec(html)![1]!).name).toBe(name);
    expect(headers['content-security-policy']).toContain(/nonce="(.*?)"/.exec(html)![1]);
  });

  it('get a part of the video on request', async () => {
    const name = readdirSync('apps/web/dist/assets').find((file) => file.endsWith('.mp4'))!;
    const get = (headers = {}) => portal.acme.visitor.fetch('GET', `/assets/${name}`, { headers });

    const [whole, part] = [await get(), await get({ range: 'bytes=4-11' })];

    expect([part.status, part.headers['content-range']]).toEqual([
      206,
      `bytes 4-11/${whole.bytes.length}`,
    ]);
    expect(part.bytes).toEqual(whole.bytes.subarray(4, 12));
  });

  it('get their scripts compressed and cached for good', async () => {
    const script = readdirSync('apps/web/dist/assets').find((name) => name.endsWith('.js.br'))!;
    const headers = { 'accept-encoding': 'gzip, br' };
    const { visitor } = portal.acme;

    const answer = await visitor.fetch('GET', `/assets/${script.slice(0, -3)}`, { headers });

    expect(answer.headers).toMatchObject({
      'content-encoding': 'br',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect((await visitor.fetch('GET', '/assets/gone.js')).status).toBe(404);
  });
});

it('describes itself in OpenAPI 3.1, with every reference resolved', async () => {
  const { body, bytes } = await portal.acme.visitor.get('/openapi.json');
  const references = [...bytes.toString().matchAll(/"\$ref":"(.*?)"/g)].map((match) => match[1]);

  expect(body.openapi).toBe('3.1.0');
  expect(Object.keys(body.paths['/reports'].post.requestBody.content)).toEqual([
    'application/json',
    'multipart/form-data',
  ]);
  expect(body.paths['/plugins/face-search/searches/{id}'].get.parameters[0].in).toBe('path');
  expect(new Set(references)).toEqual(
    new Set(Object.keys(body.components.schemas).map((name) => `#/components/schemas/${name}`)),
  );
});

describe('the log', () => {
  it('ties a request to its id and tenant', async () => {
    const { headers } = await portal.acme.visitor.get('/reports');

    expect(portal.logs.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({
        requestId: headers['x-request-id'],
        tenant: 'acme',
        route: '/api/v1/reports',
        status: 200,
      }),
    );
  });

  it('holds no secret and nobody’s details, even from a failed statement', async () => {
    const { user, visitor } = portal.acme;
    await user.postReport(foundDocument(), [await plainPhoto()]);
    await visitor.get('/reports?q=Niyonzima');
    await visitor.fetch('GET', '/Niyonzima');
    const statement = 'select ?::uuid';
    const error = await portal.sql(portal.acme, statement, ['Niyonzima']).catch((cause) => cause);
    portal.platform.log.error({ error }, 'Failed');
    portal.platform.log.error({ error: new Error(`550 <${user.email}> unknown`) }, 'Failed');

    const log = portal.logs.join('');
    const secrets = [
      'Niyonzima',
      '1199080012345067',
      user.email,
      PASSWORD,
      ...user.cookies.values(),
    ];
    expect(error.message).toContain('Niyonzima');
    expect(log).toContain('code=22P02');
    expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
  });
});
