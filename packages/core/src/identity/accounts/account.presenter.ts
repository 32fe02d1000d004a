import type { PendingCodeView, SessionView, UserView } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { PendingCode, Session, User } from '../../model/account.entities.ts';
import { twoStepOf } from '../../model/viewer-of.ts';
import type { TenantScope } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { mailFolder } from '../../platform/mail/mailer.ts';
import { textFolder } from '../../platform/mail/text-outbox.ts';

export function presentUser(scope: TenantScope, user: User): UserView {
  const { id, email, phone, firstName, lastName, role, language } = user;
  return {
    id,
    email: email ?? '',
    phone: phone ?? '',
    firstName,
    lastName,
    role,
    language,
    officeId: user.officeId,
    disabled: user.disabledAt !== null,
    hasPassword: user.passwordHash !== null,
    twoStep: twoStepOf(scope, user),
    createdAt: user.createdAt.toISOString(),
  };
}

/** Half a sign-in is answered as a refusal, so that no client can take it for a whole one. */
export function presentSignIn(
  scope: TenantScope,
  { user, waitsForCode }: Pick<Session, 'user' | 'waitsForCode'>,
): { user: UserView } {
  if (waitsForCode) throw new Problem('two_step_required');
  return { user: presentUser(scope, user) };
}

export function presentSession(scope: RequestScope, session: Session): SessionView {
  return {
    id: session.id,
    current: session.id === scope.sessionId,
    userAgent: session.userAgent,
    createdAt: session.createdAt.toISOString(),
    expiresAt: session.expiresAt.toISOString(),
  };
}

export function presentPendingCode(
  scope: RequestScope,
  pending: PendingCode,
  textFailed = false,
): PendingCodeView {
  const { config } = scope.platform;
  return {
    email: pending.email,
    phone: pending.phone,
    textFailed,
    purpose: pending.purpose,
    expiresAt: pending.expiresAt.toISOString(),
    mailFolder: scope.tenant.demo && pending.email ? mailFolder(config) : null,
    textFolder: scope.tenant.demo && pending.phone ? textFolder(config) : null,
  };
}
