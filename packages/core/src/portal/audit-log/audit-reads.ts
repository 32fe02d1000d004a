import { audit, AuditEntry } from '../../model/audit.ts';
import { isStaff } from '../../model/report.policy.ts';
import { clock, MINUTE } from '../../platform/clock.ts';
import { type Reads, type TenantContext, transaction } from '../../platform/context.ts';
import type { PortalRoute } from '../../platform/http/serve-routes.ts';

const QUIET_MS = 15 * MINUTE;
/** Bounds what a request costs someone who reads very much. Past it, a read is recorded again. */
const MAX_RECENT = 100;

type ReadAction = 'read.report' | 'read.list' | 'read.photo';

function actionOf({ endpoint }: PortalRoute, reads: Reads): ReadAction {
  if (endpoint.response === 'image') return 'read.photo';
  return endpoint.params && reads.size === 1 ? 'read.report' : 'read.list';
}

/** Leaves out what the log says already. To open a report is news even after seeing it in a list. */
async function recordReads(ctx: TenantContext, action: ReadAction, reads: Reads): Promise<void> {
  const recent = await ctx.em.find(
    AuditEntry,
    {
      actorId: ctx.viewer.userId,
      apiKeyId: ctx.apiKeyId ?? null,
      createdAt: { $gt: clock.ago(QUIET_MS) },
      ...(action === 'read.report' ? { action } : { kind: 'read' }),
    },
    { orderBy: { createdAt: 'desc' }, limit: MAX_RECENT, disableIdentityMap: true },
  );
  const news = [...reads].filter(([id, fields]) => {
    const known = recent.flatMap((entry) => (entry.reportIds.includes(id) ? entry.fields : []));
    return [...fields].some((field) => !known.includes(field));
  });
  if (news.length === 0) return;

  const fields = new Set(news.flatMap(([, names]) => [...names]));
  const reportIds = news.map(([id]) => id);
  audit(ctx, action, null, [...fields].toSorted(), reportIds);
}

/**
 * Gives a request by staff one entry for all the hidden details that its presenters noted. It is
 * committed before the answer leaves, so nothing is read that could not be recorded.
 */
export function auditReads(route: PortalRoute): PortalRoute {
  return {
    ...route,
    async handle(scope, input) {
      if (!isStaff(scope.viewer)) return route.handle(scope, input);

      const reads: Reads = new Map();
      const answer = await route.handle({ ...scope, reads }, input);
      if (reads.size > 0) {
        await transaction(scope, (ctx) => recordReads(ctx, actionOf(route, reads), reads));
      }
      return answer;
    },
  };
}
