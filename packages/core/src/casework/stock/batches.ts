import type { BatchView } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import type { User } from '../../model/account.entities.ts';
import { lockCases } from '../../model/locks.ts';
import { findViewer, fullNameOf } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { identifyRequest } from '../../reports/posting/idempotency.ts';
import type { Batch } from './batch.entities.ts';

type Table = 'transfers' | 'disposals' | 'stocktakes';
export type NewBatch = Omit<Batch, 'count'>;

interface Request {
  idempotencyKey: string | undefined;
  body: object;
}

/** Has a batch made in its turn, with the next number, unless this request made one before. Gives its id. */
export async function makeBatchOnce(
  ctx: TenantContext,
  table: Table,
  { idempotencyKey, body }: Request,
  make: (batch: NewBatch) => Promise<void>,
): Promise<string> {
  await lockCases(ctx);
  const request = idempotencyKey ? await identifyRequest(ctx, idempotencyKey, body, []) : undefined;
  if (request) {
    const [earlier] = await ctx.em.execute<{ id: string; fingerprint: string }[]>(
      `select id, fingerprint from ${table} where request_key = ?`,
      [request.key],
    );
    if (earlier?.fingerprint === request.fingerprint) return earlier.id;
    if (earlier) throw new Problem('idempotency_key_reused');
  }

  const [latest] = await ctx.em.execute<{ number: number }[]>(
    `select number from ${table} order by number desc limit 1`,
  );
  const id = newId();
  await make({
    id,
    number: (latest?.number ?? 0) + 1,
    actor: await findViewer(ctx),
    requestKey: request?.key ?? null,
    fingerprint: request?.fingerprint ?? null,
    createdAt: clock.now(),
  });
  await ctx.em.flush();
  return id;
}

export function nameOf(clerk: User | null): string {
  return clerk ? fullNameOf(clerk) : '';
}

export function presentBatch({ id, number, count, actor, createdAt }: Batch): BatchView {
  return { id, number, count, clerk: nameOf(actor), createdAt: createdAt.toISOString() };
}
