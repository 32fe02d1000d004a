import { UniqueConstraintViolationException } from '@mikro-orm/postgresql';
import { issue, type NewTenant } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { hashPassword } from '../../identity/accounts/passwords.ts';
import { audit } from '../../model/audit.ts';
import { Tenant } from '../../model/tenant.entity.ts';
import { addUser } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import {
  type Platform,
  systemScope,
  type TenantContext,
  transaction,
} from '../../platform/context.ts';
import { enableDefaultPlugins } from '../../plugin-host/plugins/configure-plugin.ts';
import { BUILT_IN_CATEGORIES } from '../../reports/categories/built-in-categories.ts';
import { createCategory } from '../../reports/categories/create-category.ts';
import { logOperation } from './platform-log.ts';

interface Options {
  demo?: boolean;
  /** Notes where the tenant came from, in its transaction. If this throws, nothing is created. */
  record?: (ctx: TenantContext) => Promise<void> | void;
}

/** Creates a tenant that is ready for use: its admin, the built-in categories and the plugins. */
export async function createTenant(
  platform: Platform,
  { admin, ...details }: NewTenant,
  {
    demo = false,
    record = (ctx) => logOperation(ctx, 'tenant.created', details.slug),
  }: Options = {},
): Promise<Tenant> {
  const tenant: Tenant = {
    id: newId(),
    ...details,
    settings: { ...details.settings, brandFiles: {} },
    demo,
    domain: null,
    suspendedAt: null,
    deleting: false,
    createdAt: clock.now(),
  };
  const passwordHash = await hashPassword(admin.password);

  try {
    await transaction(systemScope(platform, tenant), async (ctx) => {
      await ctx.em.insert(Tenant, tenant);
      await record(ctx);
      audit(ctx, 'tenant.created', null);
      addUser(ctx, { ...admin, passwordHash, role: 'admin' });
      for (const category of BUILT_IN_CATEGORIES) await createCategory(ctx, category);
      await enableDefaultPlugins(ctx);
    });
  } catch (error) {
    const taken = error instanceof UniqueConstraintViolationException;
    throw taken ? invalidField('slug', issue('slug_taken')) : error;
  }
  return tenant;
}
