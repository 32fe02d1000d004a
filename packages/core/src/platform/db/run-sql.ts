import type { TenantContext, TenantScope } from '../context.ts';
import type { Sql } from './sql.ts';

/** Runs in the caller's transaction if there is one, and otherwise in one round trip. */
export function runSql<Row extends object>(
  scope: TenantScope | TenantContext,
  { text, params }: Sql,
): Promise<Row[]> {
  return 'em' in scope
    ? scope.em.execute<Row[]>(text, params)
    : scope.platform.db.inTenant<Row>(scope.tenant.id, text, params);
}
