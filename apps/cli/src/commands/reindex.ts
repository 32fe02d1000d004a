import { findTenants, reindex, reindexTerms, StartupError, systemScope } from '@reunion/core';
import { withPlatform } from '../with-platform.ts';

export function reindexTenants(slug: string | undefined): Promise<void> {
  return withPlatform(async (platform) => {
    const tenants = await findTenants(platform, slug === undefined ? {} : { slug });
    if (slug !== undefined && tenants.length === 0) {
      throw new StartupError(`There is no tenant "${slug}". See: reunion tenant list`);
    }

    for (const tenant of tenants) {
      const scope = systemScope(platform, tenant);
      console.log(`${tenant.slug}: search terms, reports: ${await reindexTerms(scope)}`);
      const counts = await reindex(scope);
      const summary = [...counts].map(([space, reports]) => `${space}, reports: ${reports}`);
      console.log(`${tenant.slug}: ${summary.join('; ') || 'no embeddings'}`);
    }
  });
}
