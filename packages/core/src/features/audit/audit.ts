import { EntitySchema } from '@mikro-orm/postgresql';
import { v7 as newId } from 'uuid';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';

/** Holds ids and field names, never values, so that erasing a person need not touch it. */
export interface AuditEntry {
  id: string;
  actorId: string | null;
  action: string;
  subjectId: string | null;
  fields: string[];
  createdAt: Date;
}

export const AuditEntry = new EntitySchema<AuditEntry>({
  name: 'AuditEntry',
  tableName: 'audit_entries',
  properties: {
    id: { type: 'uuid', primary: true },
    actorId: { type: 'uuid', nullable: true },
    action: { type: 'text' },
    subjectId: { type: 'uuid', nullable: true },
    fields: { type: 'json' },
    createdAt: { type: 'datetime' },
  },
});

export function audit(
  ctx: TenantContext,
  action: string,
  subjectId: string | null,
  fields: string[] = [],
): void {
  const actorId = ctx.viewer.userId;
  ctx.em.create(AuditEntry, {
    id: newId(),
    actorId,
    action,
    subjectId,
    fields,
    createdAt: clock.now(),
  });
}
