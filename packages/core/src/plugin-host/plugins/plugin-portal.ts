import type { Portal } from '@reunion/plugin-sdk/server';
import { Category } from '../../model/category.entity.ts';
import { Office } from '../../model/office.entity.ts';
import { brandFileName } from '../../model/tenant.entity.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { presentCategory } from '../../reports/categories/category.presenter.ts';
import { listPlaces } from '../../reports/places/list-places.ts';
import { searchPlaces } from '../../reports/places/search-places.ts';
import { findSuppliedPlaces } from '../../reports/places/supplied-places.ts';

export function createPluginPortal(scope: TenantScope): Portal {
  const { id, name, demo, settings } = scope.tenant;
  return {
    name,
    demo,
    settings,
    categories: () =>
      transaction(scope, async ({ em }) =>
        (await em.find(Category, {}, { orderBy: { id: 'asc' } })).map((category) => ({
          ...presentCategory(category),
          switchedAt: category.switchedAt?.toISOString() ?? null,
        })),
      ),
    async places(parent) {
      const supplied = await findSuppliedPlaces(scope);
      return transaction(scope, (ctx) => listPlaces(ctx, supplied, parent));
    },
    async searchPlaces(words) {
      const supplied = await findSuppliedPlaces(scope);
      const paths = await transaction(scope, (ctx) => searchPlaces(ctx, supplied, words));
      return paths.map((path) => [...path]);
    },
    async offices() {
      const offices = await transaction(scope, ({ em }) => em.find(Office, {}));
      return offices.map((office) => ({
        id: office.id,
        name: office.name,
        address: office.address,
        closed: office.closed,
      }));
    },
    async readLogo() {
      const { logo } = settings.brandFiles;
      return logo && scope.platform.files.get(id, brandFileName(logo.id));
    },
  };
}
