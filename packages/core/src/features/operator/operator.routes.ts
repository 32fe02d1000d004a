import { platformEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { PlatformScope } from '../../platform/http/client.ts';
import { createTenant } from '../tenants/create-tenant.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import { presentPlatform, presentTenant } from './operator.presenter.ts';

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
