import { type Endpoint, tenantSettingsSchema } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { TenantScope } from '../platform/context.ts';

/** A visitor of a private portal. */
export function isOutsider({ tenant, viewer }: TenantScope): boolean {
  return tenant.settings.private && viewer.role === 'visitor';
}

export function refuseOutsiders(scope: TenantScope, endpoint: Endpoint): void {
  if (isOutsider(scope) && !endpoint.beforeSignIn) throw new Problem('not_signed_in');
}

const { hero, home, about, team, video } = tenantSettingsSchema.parse({});

/** An outsider gets the brand and the way to sign in, but not the content of the portal's pages. */
export function withoutPrivateContent<Scope extends TenantScope>(scope: Scope): Scope {
  if (!isOutsider(scope)) return scope;
  const { tenant } = scope;
  const { logo, icon } = tenant.settings.brandFiles;
  const settings = {
    ...tenant.settings,
    hero,
    home,
    about,
    team,
    video,
    brandFiles: { logo, icon },
  };
  return { ...scope, tenant: { ...tenant, settings } };
}
