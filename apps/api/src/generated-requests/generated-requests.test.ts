// Sends each operation of the OpenAPI documents requests that fit it, and requests that do not.
import {
  type ApiClient,
  bodyOf,
  lostItem,
  PASSWORD,
  plainPhoto,
  startDnsServer,
  startPortal,
  type TestPortal,
} from '@reunion/testing/portal';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { BARE_DOMAIN_ROUTES, newTenant } from '../access/bare-domain.ts';
import type { Ids } from '../access/expectation.ts';
import { FEATURES } from '../access/features.ts';
import { type Schema, spoilt, valuesOf, type World } from './arbitraries.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 8);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const EXPECTATIONS = new Map(FEATURES.flatMap(({ routes }) => Object.entries(routes)));

/** A request that succeeds. Most generated ones differ from it in one field, and so get far. */
interface Sample {
  client: ApiClient;
  ids: Ids;
  body?: unknown;
  query?: string;
}

let portal: TestPortal;
let dns: Awaited<ReturnType<typeof startDnsServer>>;
beforeAll(async () => {
  dns = await startDnsServer();
  portal = await startPortal({
    env: {
      WORKER_LANES: 'mail,interactive',
      ALLOWED_NETWORKS: '127.0.0.1/32',
      DNS_SERVERS: dns.address,
    },
  });
});
afterAll(() => Promise.all([portal.stop(), dns.stop()]));

function near(sample: unknown, generated: fc.Arbitrary<unknown>) {
  const oneField = generated.chain((value) =>
    fc.subarray(Object.entries(value ?? {}), {
      maxLength: Math.min(1, Object.keys(value ?? {}).length),
    }),
  );
  return sample
    ? fc.oneof(
        generated,
        oneField.map((field) => Object.assign({}, sample, Object.fromEntries(field))),
      )
    : generated;
}

function requestsFor({ parameters, requestBody }, sample: Sample, world: World) {
  const inPlace = (place: string) => {
    const own = parameters.filter((parameter) => parameter.in === place);
    const properties = Object.fromEntries(own.map(({ name, schema }) => [name, schema]));
    return valuesOf(
      {
        type: 'object',
        properties,
        required: own.filter((one) => one.required).map(({ name }) => name),
      },
      world,
    );
  };
  const [type, content] = Object.entries<{ schema: Schema }>(requestBody?.content ?? {})[0] ?? [];
  const valid = fc.record({
    path: fc.oneof(
      { arbitrary: fc.constant(sample.ids), weight: 6 },
      { arbitrary: inPlace('path'), weight: 1 },
    ),
    query: near(Object.fromEntries(new URLSearchParams(sample.query)), inPlace('query')),
    header: inPlace('header'),
    body: content ? near(sample.body, valuesOf(content.schema, world)) : fc.constant(undefined),
  });
  const invalid = valid.chain((request) => {
    const parts = Object.entries(request).filter(([, part]) => Object.keys(part ?? {}).length > 0);
    if (parts.length === 0) return fc.constant(request);
    return fc
      .constantFrom(...parts)
      .chain(([name, part]) => spoilt(part).map((changed) => ({ ...request, [name]: changed })));
  });
  return fc.oneof(valid, invalid).map((request) => ({
    ...request,
    type,
    upload: type?.startsWith('multipart') && content.schema,
  }));
}

const asText = (value: unknown) =>
  typeof value === 'string' ? value : JSON.stringify(value ?? null);
const encoded = (value: unknown) => encodeURIComponent(asText(value).toWellFormed());

function send(client: ApiClient, route: string, request, files: Buffer[]) {
  const [method, pattern] = route.split(' ');
  const query = Object.entries(request.query ?? {})
    .flatMap(([name, value]) =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.entries(value)
        : [[name, value]],
    )
    .map(([name, value]) => `${encoded(name)}=${[value].flat().map(encoded).join()}`);
  const path = `${pattern.replaceAll(/:(\w+)/g, (_, name) => encoded(request.path?.[name]))}?${query.join('&')}`;
  const headers = Object.fromEntries(
    Object.entries(request.header ?? {}).map(([name, value]) => [
      `${encoded(name)}`,
      encoded(value),
    ]),
  );
  if (request.type?.endsWith('urlencoded')) {
    const fields = Object.entries(request.body ?? {}).map((field) => field.map(encoded).join('='));
    return client.call(method, path, {
      raw: fields.join('&'),
      headers: { ...headers, 'content-type': request.type },
    });
  }
  if (!request.upload) return client.call(method, path, { json: request.body, headers });

  const form = new FormData();
  for (const [name, value] of Object.entries(request.body ?? {})) {
    const isFile = /octet-stream/.test(JSON.stringify(request.upload.properties[name]));
    if (isFile)
      form.set(
        name,
        new Blob([new Uint8Array(files[asText(value).length % files.length])]),
        'a.jpg',
      );
    else form.set(name, asText(value));
  }
  return client.call(method, path, { form, headers });
}

async function sendToEach(
  reader: ApiClient,
  sampleFor: (route: string) => Promise<Sample>,
  putRight = async () => {},
) {
  const { paths, components } = bodyOf(await reader.get('/openapi.json'));
  const { id: otherId } = await portal.acme.admin.postReport(lostItem());
  const files = [await plainPhoto(), Buffer.from('Date,Comment\n2026-03-01,a\n'), Buffer.of()];
  const [broken, routes, reached] = [[] as string[], new Set<string>(), new Set<string>()];

  for (const [path, operations] of Object.entries<object>(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      if (operation.parameters.length === 0 && !operation.requestBody) continue;
      const route = `${method.toUpperCase()} ${path.replaceAll(/\{(\w+)}/g, ':$1')}`;
      const sample = await sampleFor(route);
      const world = {
        schemas: components.schemas,
        ids: [...Object.values(sample.ids), otherId],
      };
      routes.add(route);
      for (const request of fc.sample(requestsFor(operation, sample, world), {
        seed: SEED + routes.size,
        numRuns: RUNS,
      })) {
        const { status } = await send(sample.client, route, request, files);
        if (status < 300) reached.add(route);
        if (status >= 500)
          broken.push(
            `${status} ${route} ${JSON.stringify({ ...request, upload: undefined }).slice(0, 600)}`,
          );
      }
      if (method !== 'get') await putRight();
    }
  }
  onTestFinished(({ task }) => {
    if (task.result?.state === 'fail')
      console.error(
        portal.logs.filter((line) => JSON.stringify(line).includes('A request failed')),
      );
  });
  // These need an operator's account and its app's code, so the operator's token can only be refused.
  const passable = [...routes].filter((route) => !/ \/operator\/.*two-step/.test(route));
  return { broken, reached: reached.size / passable.length };
}

it('causes no 500 on a tenant’s host', { timeout: 1_800_000 }, async () => {
  const { acme } = portal;
  for (const tenant of [acme, portal.globex]) {
    for (const { seed } of FEATURES) await seed?.(tenant, portal);
  }
  const [{ settings }] = await portal.platform.db.query(
    `select settings from tenants where slug = 'acme'`,
  );

  const { broken, reached } = await sendToEach(
    acme.admin,
    async (route) => {
      const { record, id = '', json, query, endsSignIn } = EXPECTATIONS.get(route)!;
      const made = (await record?.(acme, portal)) ?? id;
      const ids = typeof made === 'string' ? { id: made } : made;
      const call = { portal, tenant: acme, id: ids.id, ids };
      const client = endsSignIn
        ? await acme.visitor.signIn('admin@acme.example', PASSWORD)
        : acme.admin;
      return {
        client,
        ids,
        body: await json?.(call),
        query: typeof query === 'function' ? await query(call) : query,
      };
    },
    // Or else one request could lock all later ones out.
    async () => {
      await portal.sql(acme, 'update tenants set settings = ? where id = ?', [
        JSON.stringify(settings),
        acme.id,
      ]);
      await portal.sql(acme, 'update tenant_plugins set enabled = true where not enabled');
    },
  );

  expect(broken).toEqual([]);
  expect(reached).toBeGreaterThan(0.7);
});

it('causes no 500 on the bare domain', { timeout: 1_800_000 }, async () => {
  const { id } = bodyOf(await portal.operator.post('/tenants', newTenant()));
  const setting = {
    operator: { email: 'a@example.org', password: PASSWORD },
    operatorLink: async () => 'a',
    portalLink: async () => 'a',
  };

  const { broken, reached } = await sendToEach(portal.operator, async (route) => {
    const { json, query } = BARE_DOMAIN_ROUTES[route];
    return { client: portal.operator, ids: { id }, body: await json?.(setting), query };
  });

  expect(broken).toEqual([]);
  expect(reached).toBeGreaterThan(0.4);
});
