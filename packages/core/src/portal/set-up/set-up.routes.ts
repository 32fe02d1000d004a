import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_THEME, setUpEndpoints, type SetUpView } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { BUILT_IN_CATEGORIES } from '../../reports/categories/built-in-categories.ts';

/** Read from what is there, so that a step ticks itself however it was done. */
async function readSetUp({ em, tenant }: TenantContext): Promise<SetUpView> {
  const { theme, brandFiles, contact } = tenant.settings;
  const exists = async (rows: string, params?: unknown[]): Promise<boolean> =>
    (await em.execute(`select 1 from ${rows} limit 1`, params)).length > 0;

  return {
    brand:
      Boolean(brandFiles.logo ?? brandFiles.icon) ||
      !isDeepStrictEqual({ ...DEFAULT_THEME, ...theme }, DEFAULT_THEME),
    contact: Boolean(contact.phone || contact.email),
    category: await exists('categories where key not in (?)', [
      BUILT_IN_CATEGORIES.map(({ key }) => key),
    ]),
    places: await exists('places'),
    colleague: await exists(`users where role <> 'user' offset 1`),
    report: await exists('reports'),
  };
}

export const setUpRoutes: Route<RequestScope>[] = implement(setUpEndpoints, {
  'GET /tenant/set-up': (scope) => transaction(scope, readSetUp),
});
