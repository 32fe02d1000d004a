import { type EntityManager, EntitySchema } from '@mikro-orm/postgresql';
import type { PlatformLogEntry } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { clock } from '../../platform/clock.ts';

/** It outlives a tenant, and the app's role can only add to it. */
export interface LoggedOperation extends Omit<PlatformLogEntry, 'createdAt'> {
  createdAt: Date;
}

export const LoggedOperation = new EntitySchema<LoggedOperation>({
  name: 'LoggedOperation',
  tableName: 'platform_log',
  properties: {
    id: { type: 'uuid', primary: true },
    action: { type: 'text' },
    subject: { type: 'text' },
    actor: { type: 'text', nullable: true },
    createdAt: { type: 'datetime' },
  },
});

export function logOperation(
  { em }: { em: EntityManager },
  action: LoggedOperation['action'],
  subject: string,
  actor: string | null = null,
): void {
  em.create(LoggedOperation, { id: newId(), action, subject, actor, createdAt: clock.now() });
}
