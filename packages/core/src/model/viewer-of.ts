import type { UserView, Viewer } from '@reunion/contracts';
import { type TenantScope, VISITOR } from '../platform/context.ts';
import { runSql } from '../platform/db/run-sql.ts';
import { sql } from '../platform/db/sql.ts';
import type { User } from './account.entities.ts';

/** All that an account's rights depend on. */
export type Standing = Pick<User, 'id' | 'role' | 'disabledAt' | 'twoStepKey'>;

export function needsTwoStep({ tenant }: TenantScope, { role }: Standing): boolean {
  return tenant.settings.twoStepRequired && role !== 'user';
}

export function twoStepOf(scope: TenantScope, user: Standing): UserView['twoStep'] {
  if (user.twoStepKey) return 'on';
  return needsTwoStep(scope, user) ? 'due' : 'off';
}

/** The rights that an account has now, which may be fewer than its role's. */
export function viewerOf(scope: TenantScope, user: Standing): Viewer {
  if (user.disabledAt) return VISITOR;
  return { role: twoStepOf(scope, user) === 'due' ? 'user' : user.role, userId: user.id };
}

/** An account that is gone has a visitor's rights. */
export async function findViewer(scope: TenantScope, userId: string): Promise<Viewer> {
  const [user] = await runSql<Standing>(
    scope,
    sql`select id, role, disabled_at as "disabledAt", two_step_key as "twoStepKey"
    from users where id = ${userId}`,
  );
  return user ? viewerOf(scope, user) : VISITOR;
}
