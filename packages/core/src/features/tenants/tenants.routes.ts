import { platformEndpoints, portalEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { PlatformScope, RequestScope } from '../../platform/http/client.ts';
import { createTenant } from './create-tenant.ts';
import { Tenant } from './tenant.entity.ts';
import { presentPlatform, presentPortal, presentTenant } from './tenant.presenter.ts';

export const portalRoutes: Route<RequestScope>[] = implement(portalEndpoints, {
  'GET /site': (scope) => transaction(scope, presentPortal),
});

export const platformRoutes: Route<PlatformScope>[] = implement(platformEndpoints, {
  'GET /site': ({ platform }) => presentPlatform(platform),

  'POST /tenants': async ({ platform }, { body }) =>
    presentTenant(platform.config, await createTenant(platform, body)),

  'GET /tenants': async ({ platform }, { query }) => {
    const page = await paginate(query, ({ where, ...window }) =>
      platform.db.withTenant(null, (em) => em.find(Tenant, where, window)),
    );
    return mapPage(page, (tenant) => presentTenant(platform.config, tenant));
  },
});
