import type { TenantContext, TenantScope } from '../context.ts';
import type { Sql } from './sql.ts';

/** Reads in the caller's transaction if there is one, and otherwise in one round trip. */
export function select<Row extends object>(
  scope: TenantScope | TenantContext,
  { text, params }: Sql,
): Promise<Row[]> {
  return 'em' in scope
    ? scope.em.execute<Row[]>(text, params)
    : scope.platform.db.inTenant<Row>(scope.tenant.id, text, params);
}
