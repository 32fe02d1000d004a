import { categoryEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { Category } from './category.entity.ts';
import { presentCategory, presentEditable } from './category.presenter.ts';
import { createCategory } from './create-category.ts';
import { editCategory } from './edit-category.ts';
import { findCategory } from './find-category.ts';
import { switchCategory } from './switch-category.ts';
import { withUsualMatching } from './usual-matching.ts';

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
