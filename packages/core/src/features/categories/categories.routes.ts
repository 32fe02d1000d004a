import { type CategoryDefinition, categoryEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { Category } from './category.entity.ts';
import { createCategory } from './create-category.ts';

function presentCategory(category: Category): CategoryDefinition {
  const { key, name, subject, properties, nameRequired, photoRequired, fullPlaceRequired } =
    category;
  return { key, name, subject, properties, nameRequired, photoRequired, fullPlaceRequired };
}

export const categoryRoutes: Route<RequestScope>[] = implement(categoryEndpoints, {
  'GET /categories': async (scope, { query }) => {
    const page = await paginate(
      query,
      ({ where, ...window }) => transaction(scope, ({ em }) => em.find(Category, where, window)),
      'oldest',
    );
    return mapPage(page, presentCategory);
  },

  'POST /categories': (scope, { body }) =>
    transaction(scope, async (ctx) => presentCategory(await createCategory(ctx, body))),
});
