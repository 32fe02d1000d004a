import { EntitySchema, type Opt } from '@mikro-orm/postgresql';
import type { AuditDetail, AuditKind } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import type { TenantContext, TenantScope } from '../platform/context.ts';
import { runSql } from '../platform/db/run-sql.ts';
import { arrayOf, sql } from '../platform/db/sql.ts';

/** Holds no value that is about a person, so that erasing a person need not touch it. */
export interface AuditEntry {
  id: string;
  actorId: string | null;
  apiKeyId: string | null;
  action: string;
  kind: AuditKind;
  subjectId: string | null;
  /** The reports that it concerns, besides its subject. */
  reportIds: string[];
  fields: string[];
  details: AuditDetail[];
  /** Set by the database, which takes no other time from the app. */
  createdAt: Opt<Date>;
}

export const AuditEntry = new EntitySchema<AuditEntry>({
  name: 'AuditEntry',
  tableName: 'audit_entries',
  properties: {
    id: { type: 'uuid', primary: true },
    actorId: { type: 'uuid', nullable: true },
    apiKeyId: { type: 'uuid', nullable: true },
    action: { type: 'text' },
    kind: { type: 'text' },
    subjectId: { type: 'uuid', nullable: true },
    reportIds: { type: 'array', columnType: 'uuid[]' },
    fields: { type: 'json' },
    details: { type: 'json' },
    createdAt: { type: 'datetime', defaultRaw: 'clock_timestamp()' },
  },
});

type Content = Pick<AuditEntry, 'action' | 'subjectId' | 'fields' | 'reportIds' | 'details'>;

function addEntry(ctx: TenantContext, content: Content): void {
  ctx.em.create(AuditEntry, {
    id: newId(),
    actorId: ctx.viewer.userId,
    apiKeyId: ctx.apiKeyId ?? null,
    kind: kindOf(content.action),
    ...content,
  });
}

/** For an entry that goes with no change. It takes one round trip, where a transaction takes four. */
export async function auditAlone(scope: TenantScope, content: Content): Promise<void> {
  const { action, subjectId, reportIds, fields, details } = content;
  await runSql(
    scope,
    sql`insert into audit_entries
      (id, actor_id, api_key_id, action, kind, subject_id, report_ids, fields, details)
    values (${newId()}, ${scope.viewer.userId}, ${scope.apiKeyId ?? null}, ${action}, ${kindOf(action)},
      ${subjectId}, ${arrayOf(reportIds)}, ${JSON.stringify(fields)}, ${JSON.stringify(details)})`,
  );
}

/** `reportIds` make an entry about a match or a claim findable by its reports too. */
export function audit(
  ctx: TenantContext,
  action: string,
  subjectId: string | null,
  fields: string[] = [],
  reportIds: string[] = [],
): void {
  addEntry(ctx, { action, subjectId, fields, reportIds, details: [] });
}

/** Details can never be erased. What may name a person belongs in `addLabel`. */
export function auditDetails(
  ctx: TenantContext,
  action: string,
  subjectId: string | null,
  details: AuditDetail[],
  fields: string[] = [],
): void {
  addEntry(ctx, { action, subjectId, fields, reportIds: [], details });
}

/** The first that fits. A plugin's actions are `<its id>/<action>`, and are sorted by their ends. */
const KINDS: [AuditKind, RegExp][] = [
  ['search', /[./]searched$/],
  ['export', /[./]exported$/],
  ['settings', /\/(enabled|disabled|configured)$/],
  ['other', /\//],
  ['read', /^read\./],
  ['sign-in', /^sign(ed)?-(in|out)|^(two-step|sign-on)\.(refused|recovery-code-used)$/],
  ['account', /^(user|invitation|two-step|alerts|saved-search)\.|^sign-on\.linked$/],
  [
    'settings',
    /^(settings|tenant|domain|branding|category|places?|sign-on|api-key|job|office|partnership)\./,
  ],
  [
    'report',
    /^(report|import|match|tip|claim|conversation|message|flag|note|contact|call|transfer|disposal|stocktake|case|public-alert|sighting|referral|partner-match)\.|^pick-up-code/,
  ],
];

function kindOf(action: string): AuditKind {
  return KINDS.find(([, pattern]) => pattern.test(action))?.[0] ?? 'other';
}
