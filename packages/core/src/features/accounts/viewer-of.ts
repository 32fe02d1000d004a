import type { UserView } from '@reunion/contracts';
import type { Viewer } from '@reunion/plugin-sdk/server';
import { type TenantScope, VISITOR } from '../../platform/context.ts';
import type { User } from './account.entities.ts';

export function needsTwoStep({ tenant }: TenantScope, { role }: User): boolean {
  return tenant.settings.twoStepRequired && role !== 'user';
}

export function twoStepOf(scope: TenantScope, user: User): UserView['twoStep'] {
  if (user.twoStepKey) return 'on';
  return needsTwoStep(scope, user) ? 'due' : 'off';
}

/** The rights that an account has now, which may be fewer than its role's. */
export function viewerOf(scope: TenantScope, user: User): Viewer {
  if (user.disabledAt) return VISITOR;
  return { role: twoStepOf(scope, user) === 'due' ? 'user' : user.role, userId: user.id };
}
