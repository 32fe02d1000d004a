import type { UserView, Viewer } from '@reunion/contracts';
import { type TenantScope, VISITOR } from '../platform/context.ts';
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
