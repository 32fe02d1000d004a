import { APP_ICONS, type AppManifest, offlineEndpoints, readableAccent } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { listOffices, presentOffice } from '../../casework/offices/manage-offices.ts';
import { Category } from '../../model/category.entity.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { API_PREFIX } from '../../platform/http/serve-routes.ts';
import { presentCategory } from '../../reports/categories/category.presenter.ts';
import { findSuppliedPlaces } from '../../reports/places/supplied-places.ts';
import { presentPortal } from '../tenants/tenant.presenter.ts';
import { drawAppIcon, iconVersionOf, shapeOf } from './app-icons.ts';
import { listTopPlaces } from './top-places.ts';

/** Outsiders read it too, so it holds only what the sign-in page shows. */
function presentManifest(scope: TenantScope): AppManifest {
  const { name, settings } = scope.tenant;
  return {
    id: '/',
    name,
    lang: settings.language,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: readableAccent(settings.theme.accent),
    background_color: '#ffffff',
    icons: APP_ICONS.map((icon) => {
      const { purpose, size } = shapeOf(icon);
      const src = `${API_PREFIX}/brand/icons/${icon}?v=${iconVersionOf(scope)}`;
      return { src, type: 'image/png', sizes: `${size}x${size}`, purpose };
    }),
  };
}

export const offlineRoutes: Route<RequestScope>[] = implement(offlineEndpoints, {
  'GET /brand/manifest': async (scope) => presentManifest(scope),

  'GET /brand/icons/:name': async (scope, { params: { name } }) => ({
    contentType: 'image/png',
    etag: `${name}-${iconVersionOf(scope)}`,
    read: () => drawAppIcon(scope, name),
  }),

  'GET /offline-forms': async (scope) => {
    const supplied = await findSuppliedPlaces(scope);
    return transaction(scope, async (ctx) => {
      const categories = await ctx.em.findAll(Category, { orderBy: { id: 'asc' } });
      const open = (await listOffices(ctx)).filter(({ closed }) => !closed);
      return {
        portal: await presentPortal(ctx),
        categories: categories.map(presentCategory),
        offices: open.map((office) => presentOffice(ctx, office)),
        places: await listTopPlaces(ctx, supplied),
      };
    });
  },
});
