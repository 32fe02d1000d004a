import { useViewer } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { leadingTo } from '../features/accounts/destination.ts';
import { PublicFrame } from './public/public-layout.tsx';

const UserLayout = lazy(() => import('./user/user-layout.tsx'));
const AdminLayout = lazy(() => import('./admin/admin-layout.tsx'));

/** People keep their own menu wherever they go: a clerk who opens a report stays at the desk. */
export function ViewerLayout(): ReactNode {
  const { user } = useViewer();
  const { pathname, search } = useLocation();
  if (user?.twoStep === 'due')
    return <Navigate to={leadingTo('/two-step', pathname + search)} replace />;
  if (user) {
    const Layout = user.role === 'user' ? UserLayout : AdminLayout;
    // Keyed, so that a form left open does not pass to someone who signs in from another tab.
    return <Layout key={user.id} user={user} />;
  }
  return (
    <PublicFrame>
      <div className="page-width py-8 sm:py-12">
        <Outlet />
      </div>
    </PublicFrame>
  );
}
