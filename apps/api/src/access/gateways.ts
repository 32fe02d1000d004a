import { once } from 'node:events';
import { createServer } from 'node:http';
import { bodyOf, freePort, newNumber, type PeopledTenant, waitFor } from '@reunion/testing/portal';
import { admins, all, type Expectation, type FeatureAccess } from './expectation.ts';

const KANNEL = '/plugins/kannel';
const AFRICAS_TALKING = '/plugins/africas-talking';

/** By tenant, the last part of the address at which Kannel is to report on its latest text. */
const tokens = new Map<string, string>();

/** It takes every text. The walk has no step that could close it, so it keeps no process alive. */
async function startSendsms({ id }: PeopledTenant): Promise<string> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = createServer((request, response) => {
    const report = new URL(request.url ?? '', url).searchParams.get('dlr-url');
    if (report) tokens.set(id, lastPartOf(report));
    response.writeHead(202, { connection: 'close' }).end();
  });
  await once(server.listen(port, '127.0.0.1').unref(), 'listening');
  return url;
}

function lastPartOf(address: string): string {
  return /\/([\w.-]+)(\?[^/]*)?$/.exec(address)?.[1] ?? '';
}

/** Kannel is installed first, so it carries the walk's texts, and Africa's Talking is never called. */
async function seed(tenant: PeopledTenant): Promise<void> {
  const turnOn = async (plugin: string, settings: object): Promise<unknown> =>
    bodyOf(await tenant.admin.put(`/tenant${plugin}`, { enabled: true, settings }));
  const url = await startSendsms(tenant);
  await turnOn(KANNEL, { url, username: 'walk', password: 'walk', sender: '8080' });
  await turnOn(AFRICAS_TALKING, { username: 'sandbox', apiKey: 'walk' });
}

const africasTalkingCallback: Expectation = {
  statuses: all(200),
  async record({ admin }) {
    return { key: lastPartOf(bodyOf(await admin.get(`${AFRICAS_TALKING}/setup`)).deliveries) };
  },
};

export const gateways: FeatureAccess = {
  seed,
  routes: {
    [`GET ${KANNEL}/setup`]: { statuses: admins(200) },
    [`POST ${KANNEL}/callback-keys`]: { statuses: admins(201) },
    [`GET ${KANNEL}/deliveries/:token`]: {
      statuses: all(200),
      query: '?status=1',
      async record({ id, visitor }) {
        if (!tokens.has(id)) bodyOf(await visitor.post('/phone-codes', { phone: newNumber() }));
        return { token: await waitFor('a text', () => tokens.get(id)) };
      },
    },
    [`GET ${KANNEL}/replies/:key`]: {
      statuses: all(200),
      async record({ admin }) {
        const { configuration } = bodyOf(await admin.get(`${KANNEL}/setup`));
        return { key: lastPartOf(configuration) };
      },
    },
    [`GET ${AFRICAS_TALKING}/setup`]: { statuses: admins(200) },
    [`POST ${AFRICAS_TALKING}/callback-keys`]: { statuses: admins(201) },
    [`POST ${AFRICAS_TALKING}/deliveries/:key`]: africasTalkingCallback,
    [`POST ${AFRICAS_TALKING}/replies/:key`]: africasTalkingCallback,
    [`POST ${AFRICAS_TALKING}/opt-outs/:key`]: africasTalkingCallback,
  },
};
