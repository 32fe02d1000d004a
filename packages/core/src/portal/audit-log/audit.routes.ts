import { auditEndpoints } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { AuditEntry } from '../../model/audit.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { presentEntries, presentReportsOf } from './audit.presenter.ts';
import { listEntries } from './list-entries.ts';

export const auditRoutes: Route<RequestScope>[] = implement(auditEndpoints, {
  'GET /audit': (scope, { query }) =>
    transaction(scope, async (ctx) => {
      const { items, nextCursor } = await listEntries(ctx, query);
      return { items: await presentEntries(ctx, items), nextCursor };
    }),

  'GET /audit/:id/reports': (scope, { params }) =>
    transaction(scope, async (ctx) => {
      const entry = await ctx.em.findOne(AuditEntry, { id: params.id });
      if (!entry) throw new Problem('not_found');
      return { items: await presentReportsOf(ctx, entry), nextCursor: null };
    }),
});
