import type { UserView } from '@reunion/contracts';
import { NavItem } from '@reunion/ui';
import { Activity, CirclePlus, Files, LayoutDashboard, Search, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Slot } from '../../features/plugins/slot.tsx';
import { SidebarFrame } from '../../features/shell/sidebar-frame.tsx';

export default function AdminLayout({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation(['admin', 'app']);
  return (
    <SidebarFrame user={user} dense>
      <NavItem to="/dashboardadmin" icon={LayoutDashboard}>
        {t('nav.dashboard')}
      </NavItem>
      <NavItem to="/admin/reports" icon={Table2}>
        {t('reports.title')}
      </NavItem>
      <NavItem to="/post" icon={CirclePlus}>
        {t('app:nav.post')}
      </NavItem>
      <NavItem to="/dash" icon={Files}>
        {t('app:dashboard.myReports')}
      </NavItem>
      <NavItem to="/products" icon={Search}>
        {t('app:nav.browse')}
      </NavItem>
      <Slot name="navigation" />
      {user.role === 'admin' && (
        <NavItem to="/admin/health" icon={Activity}>
          {t('health.title')}
        </NavItem>
      )}
    </SidebarFrame>
  );
}
