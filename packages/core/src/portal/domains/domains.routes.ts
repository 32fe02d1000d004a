import { domainEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { claimDomain, findOwnDomain, removeDomain, verifyDomain } from './domain-claims.ts';
import { presentDomains } from './domain.presenter.ts';
import { readDomain } from './read-domain.ts';

/** A claim tells whether a domain is in use here, and a check sends a query to its servers. */
const DOMAIN_ATTEMPTS = { name: 'domain-tries', max: 20, seconds: 10 * 60 };

async function admitDomain({ platform, tenant }: TenantScope, typed: string): Promise<string> {
  const domain = readDomain(platform.config, typed);
  await platform.rateLimits.counter(tenant.id, DOMAIN_ATTEMPTS, 'portal').take();
  return domain;
}

export const domainRoutes: Route<RequestScope>[] = implement(domainEndpoints, {
  'GET /tenant/domain': async (scope) =>
    presentDomains(scope, await transaction(scope, findOwnDomain)),

  async 'PUT /tenant/domain'(scope, { body }) {
    const domain = await admitDomain(scope, body.domain);
    return presentDomains(scope, await transaction(scope, (ctx) => claimDomain(ctx, domain)));
  },

  async 'POST /tenant/domain/verify'(scope, { body }) {
    const domain = await admitDomain(scope, body.domain);
    return presentDomains(scope, await verifyDomain(scope, domain));
  },

  async 'DELETE /tenant/domain'(scope) {
    await transaction(scope, removeDomain);
    return presentDomains(scope, null);
  },
});
