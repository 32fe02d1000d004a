import type { PendingCodeView, SessionView, UserView } from '@reunion/contracts';
import type { RequestScope } from '../../platform/http/client.ts';
import { mailFolder } from '../../platform/mail/mailer.ts';
import type { PendingCode, Session, User } from './account.entities.ts';

export function presentUser(user: User): UserView {
  const { id, email, firstName, lastName, role, language, createdAt } = user;
  return { id, email, firstName, lastName, role, language, createdAt: createdAt.toISOString() };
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

export function presentPendingCode(scope: RequestScope, pending: PendingCode): PendingCodeView {
  return {
    email: pending.email,
    purpose: pending.purpose,
    expiresAt: pending.expiresAt.toISOString(),
    mailFolder: scope.tenant.demo ? mailFolder(scope.platform.config) : null,
  };
}
