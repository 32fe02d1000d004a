import { lockCases } from '../../model/locks.ts';
import type { TenantContext } from '../../platform/context.ts';
import { shareLock, takeLock } from '../../platform/db/locks.ts';

/**
 * No category changes until the transaction ends. Whoever writes a report or its terms takes this,
 * or `lockCases`, before reading the category or locking the report.
 */
export async function holdDefinitions({ em, tenant }: TenantContext): Promise<void> {
  await shareLock(em, `categories ${tenant.id}`);
}

/** Waits for all who are writing by the old definitions, and keeps new writers waiting. */
export async function lockDefinitions(ctx: TenantContext): Promise<void> {
  await lockCases(ctx);
  await takeLock(ctx.em, `categories ${ctx.tenant.id}`);
}
