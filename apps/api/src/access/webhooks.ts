import { bodyOf, type PeopledTenant, type TestPortal } from '@reunion/testing/portal';
import { admins, type FeatureAccess } from './expectation.ts';

const PATH = '/plugins/webhooks/endpoints';

/** It is off, so the walk's reports are not sent. A test message goes to the portal itself. */
function choices({ port }: TestPortal): object {
  return { url: `http://127.0.0.1:${port}/healthz`, enabled: false };
}

/** One is shared, since a tenant may have only a few. */
async function endpoint({ admin }: PeopledTenant, portal: TestPortal): Promise<string> {
  const [existing] = bodyOf(await admin.get(PATH)).items;
  return (existing ?? bodyOf(await admin.post(PATH, choices(portal)))).id;
}

export const webhooks: FeatureAccess = {
  seed: endpoint,
  routes: {
    [`GET ${PATH}`]: { statuses: admins(200) },
    [`POST ${PATH}`]: { statuses: admins(201), json: ({ portal }) => choices(portal) },
    [`PATCH ${PATH}/:id`]: { statuses: admins(200), record: endpoint, json: () => ({ name: 'A' }) },
    [`DELETE ${PATH}/:id`]: { statuses: admins(204), record: endpoint },
    [`POST ${PATH}/:id/secrets`]: { statuses: admins(201), record: endpoint, json: () => ({}) },
    [`POST ${PATH}/:id/tests`]: { statuses: admins(202), record: endpoint },
    [`GET ${PATH}/:id/messages`]: { statuses: admins(200), record: endpoint },
    [`POST ${PATH}/:id/replays`]: { statuses: admins(204), record: endpoint },
    [`POST ${PATH}/:id/messages/:messageId/replays`]: {
      statuses: admins(202),
      async record(tenant, portal) {
        const id = await endpoint(tenant, portal);
        return { id, messageId: bodyOf(await tenant.admin.post(`${PATH}/${id}/tests`)).id };
      },
    },
  },
};
