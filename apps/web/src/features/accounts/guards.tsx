import { hasRole, type Role } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, useDocumentTitle } from '@reunion/ui';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { fullNameOf } from './account-names.ts';
import { homeOf, leadingTo, useWantedPage } from './destination.ts';

function NoAccess({ home }: { home: string }): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('noAccess.title'));
  return (
    <EmptyState as="h1" icon={Lock} title={t('noAccess.title')} description={t('noAccess.text')}>
      <ButtonLink to={home}>{t('nav.dashboard')}</ButtonLink>
    </EmptyState>
  );
}

/** A courtesy only: it is the server that refuses. */
export function RequireRole({ atLeast }: { atLeast: Role }): ReactNode {
  const { user, role } = useViewer();
  const { pathname, search } = useLocation();

  if (hasRole(role, atLeast)) return <Outlet />;
  if (user) return <NoAccess home={homeOf(role)} />;
  return <Navigate to={leadingTo('/signin', pathname + search)} replace />;
}

/** Sends anyone who is signed in, or has just become so, on to the page they wanted. */
export function RequireVisitor(): ReactNode {
  const { user } = useViewer();
  const wanted = useWantedPage();
  if (!user) return <Outlet />;

  const state = { name: fullNameOf(user), email: user.email, role: user.role };
  return <Navigate to={wanted ?? homeOf(user.role)} state={state} replace />;
}
