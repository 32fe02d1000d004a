import { type CategoryDefinition, categoryEndpoints, MATCHING_OF } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { Category } from '../../model/category.entity.ts';
import { findCategory } from '../../model/find-category.ts';
import { lockDefinitions } from '../../model/locks.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { BUILT_IN_CATEGORIES } from '../../reports/categories/built-in-categories.ts';
import { presentCategory, presentEditable } from '../../reports/categories/category.presenter.ts';
import { createCategory } from '../../reports/categories/create-category.ts';
import { requireDistinctNames } from './distinct-names.ts';
import { editCategory } from './edit-category.ts';
import { switchCategory } from './switch-category.ts';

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
    transaction(scope, async (ctx) => {
      await lockDefinitions(ctx);
      await requireDistinctNames(ctx, body);
      return presentCategory(await createCategory(ctx, withUsualMatching(body)));
    }),

  'GET /categories/:key': (scope, { params }) =>
    transaction(scope, async (ctx) => presentEditable(await findCategory(ctx, params.key))),

  'PUT /categories/:key': (scope, { params, body }) =>
    transaction(scope, async (ctx) => presentEditable(await editCategory(ctx, params.key, body))),

  'PATCH /categories/:key': (scope, { params, body }) =>
    transaction(scope, async (ctx) =>
      presentEditable(await switchCategory(ctx, params.key, body.enabled)),
    ),
});

/** A property that names no part in matching gets that of its built-in namesake, or of its type. */
function withUsualMatching(category: CategoryDefinition): CategoryDefinition {
  const builtIn = BUILT_IN_CATEGORIES.find(({ subject }) => subject === category.subject);
  const properties = category.properties.map((property) => {
    const { key, type } = property;
    const namesake = builtIn?.properties.find((one) => one.key === key && one.type === type);
    return {
      ...property,
      matching: property.matching ?? (namesake ? namesake.matching : MATCHING_OF[type][0]),
    };
  });
  return { ...category, properties };
}
