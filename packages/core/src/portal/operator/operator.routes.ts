import { platformEndpoints } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { findTenants } from '../../model/find-tenants.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import { createTenant } from '../tenants/create-tenant.ts';
import { LoggedOperation, logOperation } from '../tenants/platform-log.ts';
import type { ConsoleScope } from './console-scope.ts';
import { beginDeletion } from './delete-tenant.ts';
import { listTenants, updateTenant } from './manage-tenants.ts';
import { operatorAccountRoutes } from './operator-accounts.routes.ts';
import { presentOperation, presentPlatform, presentTenant } from './operator.presenter.ts';
import { changePlatformSettings, readPlatformSettings } from './platform-settings.ts';
import { portalRequestRoutes } from './portal-requests.routes.ts';
import { standingOf } from './subdomains.ts';

const consoleRoutes: Route<ConsoleScope>[] = implement(platformEndpoints, {
  'GET /site': ({ platform }) => presentPlatform(platform),

  async 'POST /tenants'({ platform, operator }, { body }) {
    const tenant = await createTenant(platform, body, {
      record: (ctx) => logOperation(ctx, 'tenant.created', body.slug, operator),
    });
    return presentTenant(platform, tenant);
  },

  async 'GET /tenants'({ platform }, { query }) {
    const { items: tenants, nextCursor } = await listTenants(platform, query);
    // One at a time, so that counting leaves the other connections to the portals.
    const items = [];
    for (const tenant of tenants) items.push(await presentTenant(platform, tenant));
    return { items, nextCursor };
  },

  async 'GET /tenants/:id'({ platform }, { params }) {
    const [tenant] = await findTenants(platform, params);
    if (!tenant) throw new Problem('not_found');
    return presentTenant(platform, tenant);
  },

  'PATCH /tenants/:id': async (scope, { params, body }) =>
    presentTenant(scope.platform, await updateTenant(scope, params.id, body)),

  'DELETE /tenants/:id': async (scope, { params, query }) =>
    presentTenant(scope.platform, await beginDeletion(scope, params.id, query.confirm)),

  'GET /subdomains': async ({ platform }, { query }) => ({
    standing: await platform.db.withTenant(null, (em) => standingOf(em, query.slug)),
  }),

  'GET /platform/settings': ({ platform }) => platform.db.withTenant(null, readPlatformSettings),

  'PATCH /platform/settings': (scope, { body }) => changePlatformSettings(scope, body),

  async 'GET /platform/log'({ platform }, { query }) {
    const page = await paginate(query, ({ where, ...window }) =>
      platform.db.withTenant(null, (em) => em.find(LoggedOperation, where, window)),
    );
    return mapPage(page, presentOperation);
  },
});

export const platformRoutes = [...consoleRoutes, ...operatorAccountRoutes, ...portalRequestRoutes];
