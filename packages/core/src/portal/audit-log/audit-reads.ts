import { auditAlone, type AuditEntry } from '../../model/audit.ts';
import { isStaff } from '../../model/report.policy.ts';
import { clock, MINUTE } from '../../platform/clock.ts';
import type { Reads, TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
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
async function recordReads(scope: TenantScope, action: ReadAction, reads: Reads): Promise<void> {
  const { viewer, apiKeyId } = scope;
  const recent = await runSql<Pick<AuditEntry, 'reportIds' | 'fields'>>(
    scope,
    sql`select report_ids as "reportIds", fields from (
      select report_ids, fields from audit_entries
      where actor_id = ${viewer.userId} and created_at > ${clock.ago(QUIET_MS).toISOString()}
        and ${apiKeyId ? sql`api_key_id = ${apiKeyId}` : sql`api_key_id is null`}
        and ${action === 'read.report' ? sql`action = ${action}` : sql`kind = 'read'`}
      order by created_at desc limit ${MAX_RECENT}
    ) recent where report_ids && ${arrayOf(reads.keys())}::uuid[]`,
  );
  const news = [...reads].filter(([id, fields]) => {
    const known = recent.flatMap((entry) => (entry.reportIds.includes(id) ? entry.fields : []));
    return [...fields].some((field) => !known.includes(field));
  });
  if (news.length === 0) return;

  const fields = new Set(news.flatMap(([, names]) => [...names]));
  const reportIds = news.map(([id]) => id);
  await auditAlone(scope, {
    action,
    subjectId: null,
    fields: [...fields].toSorted(),
    reportIds,
    details: [],
  });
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
      if (reads.size > 0) await recordReads(scope, actionOf(route, reads), reads);
      return answer;
    },
  };
}
