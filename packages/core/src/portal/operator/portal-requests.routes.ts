import { portalRequestEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { originOf } from '../../platform/config/addresses.ts';
import type { ConsoleScope } from './console-scope.ts';
import {
  confirmPortalRequest,
  lookUpSubdomain,
  readPortalRequest,
  requestPortal,
} from './portal-requests.ts';

export const portalRequestRoutes: Route<ConsoleScope>[] = implement(portalRequestEndpoints, {
  'GET /portal-requests/subdomains': async (scope, { query }) => ({
    standing: await lookUpSubdomain(scope, query.slug),
  }),

  'POST /portal-requests': (scope, { body }) => requestPortal(scope, body),

  'POST /portal-requests/read': async (scope, { body }) =>
    (await readPortalRequest(scope, body.secret)).details,

  async 'POST /portal-requests/confirm'(scope, { body }) {
    const tenant = await confirmPortalRequest(scope, body);
    return { name: tenant.name, url: originOf(scope.platform.config, tenant) };
  },
});
