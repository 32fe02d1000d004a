import { categoryEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { Category } from '../../model/category.entity.ts';
import { findCategory } from '../../model/find-category.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { presentCategory, presentEditable } from '../../reports/categories/category.presenter.ts';
import { createCategory } from '../../reports/categories/create-category.ts';
import { withUsualMatching } from '../../reports/categories/usual-matching.ts';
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
    transaction(scope, async (ctx) =>
      presentCategory(await createCategory(ctx, withUsualMatching(body))),
    ),

  'GET /categories/:key': (scope, { params }) =>
    transaction(scope, async (ctx) => presentEditable(await findCategory(ctx, params.key))),

  'PUT /categories/:key': (scope, { params, body }) =>
    transaction(scope, async (ctx) => presentEditable(await editCategory(ctx, params.key, body))),

  'PATCH /categories/:key': (scope, { params, body }) =>
    transaction(scope, async (ctx) =>
      presentEditable(await switchCategory(ctx, params.key, body.enabled)),
    ),
});
