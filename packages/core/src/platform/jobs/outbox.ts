import { EntitySchema, type Opt } from '@mikro-orm/postgresql';
import { v7 as newId } from 'uuid';
import type { TenantContext, TenantScope } from '../context.ts';
import { runSql } from '../db/run-sql.ts';
import type { Job } from './job.ts';

/** A job that has not finished. The row, not the queue, is the record that it must run. */
export interface OutboxRow {
  id: string;
  name: string;
  lane: string;
  payload: unknown;
  attempts: number & Opt;
  runAt: Date & Opt;
  failedAt: Date | null;
  error: string | null;
}

export const OutboxRow = new EntitySchema<OutboxRow>({
  name: 'OutboxRow',
  tableName: 'outbox',
  properties: {
    id: { type: 'uuid', primary: true },
    name: { type: 'text' },
    lane: { type: 'text' },
    payload: { type: 'json' },
    attempts: { type: 'integer', onCreate: () => 0 },
    runAt: { type: 'datetime', defaultRaw: 'now()' },
    failedAt: { type: 'datetime', nullable: true },
    error: { type: 'text', nullable: true },
  },
});

/** Writes the job in the caller's transaction, so a crash cannot keep one without the other. */
export function enqueue<Payload>(
  ctx: TenantContext,
  { name, lane }: Pick<Job<Payload>, 'name' | 'lane' | 'payload'>,
  payload: NoInfer<Payload>,
  options?: { runAt: Date },
): void {
  ctx.em.create(OutboxRow, { id: newId(), name, lane, payload, ...options });
}

/** For a job that goes with no other change. It takes one round trip, where a transaction takes four. */
export async function enqueueAlone<Payload>(
  scope: TenantScope,
  { name, lane }: Pick<Job<Payload>, 'name' | 'lane' | 'payload'>,
  payload: NoInfer<Payload>,
  options?: { runAt: Date },
): Promise<void> {
  await runSql(scope, {
    text: `insert into outbox (id, name, lane, payload, attempts, run_at)
      values (?, ?, ?, ?, 0, coalesce(?, now()))`,
    params: [newId(), name, lane, JSON.stringify(payload ?? null), options?.runAt ?? null],
  });
}

/** The seconds since a job was written, which its version 7 id tells. */
export function ageOf(id: string): number {
  return Math.max(0, Date.now() - timeOf(id).getTime()) / 1000;
}

/** When a job was queued, which its id begins with. */
export function timeOf(id: string): Date {
  return new Date(Number.parseInt(id.replace('-', '').slice(0, 12), 16));
}
