import type { Portal } from '@reunion/plugin-sdk/server';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { brandFileName } from '../branding/loose-brand-files.ts';
import { Category } from '../categories/category.entity.ts';
import { presentCategory } from '../categories/category.presenter.ts';

export function createPluginPortal(scope: TenantScope): Portal {
  const { id, name, settings } = scope.tenant;
  return {
    name,
    settings,
    categories: () =>
      transaction(scope, async ({ em }) =>
        (await em.find(Category, {}, { orderBy: { id: 'asc' } })).map(presentCategory),
      ),
    async readLogo() {
      const { logo } = settings.brandFiles;
      return logo && scope.platform.files.get(id, brandFileName(logo.id));
    },
  };
}
