import { officeEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { addOffice, editOffice, listOffices, presentOffice } from './manage-offices.ts';

export const officeRoutes: Route<RequestScope>[] = implement(officeEndpoints, {
  'GET /offices': async (scope) => ({
    items: (await transaction(scope, listOffices)).map((office) => presentOffice(scope, office)),
  }),

  'POST /offices': async (scope, { body }) =>
    presentOffice(scope, await transaction(scope, (ctx) => addOffice(ctx, body))),

  'PATCH /offices/:id': async (scope, { params, body }) =>
    presentOffice(scope, await transaction(scope, (ctx) => editOffice(ctx, params.id, body))),
});
