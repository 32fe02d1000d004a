import type { UserView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { NavItem } from '@reunion/ui';
import {
  ArrowDownUp,
  ChartColumn,
  CirclePlus,
  FileCheck,
  Files,
  FileSearch,
  LayoutDashboard,
  Mail,
  Package,
  PhoneIncoming,
  Search,
  Settings,
  Table2,
  UserRoundCheck,
  UserRoundSearch,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CasesNavItem } from '../../features/desk/cases-nav-item.tsx';
import { DeskNavItem } from '../../features/desk/desk-nav-item.tsx';
import { UrgentNavItem } from '../../features/desk/urgent-banner.tsx';
import { useOffices } from '../../features/offices/use-offices.ts';
import { Slot } from '../../features/plugins/slot.tsx';
import { SCOPES } from '../../features/report-table/screens.ts';
import { useOnlyThings } from '../../features/reports/use-offered-categories.ts';
import { SidebarFrame } from '../../features/shell/sidebar-frame.tsx';
import { StockNavItem } from '../../features/stock/stock-nav-item.tsx';

const LISTS = [
  { to: '/productadmin', icon: FileSearch, name: 'lostDocuments' },
  { to: '/transactions', icon: UserRoundSearch, name: 'lostPersons' },
  { to: '/orders', icon: UserRoundCheck, name: 'foundPersons' },
  { to: '/foundd', icon: FileCheck, name: 'foundDocuments' },
  { to: '/admin/items', icon: Package, name: 'items' },
  { to: '/admin/reports', icon: Table2, name: 'all' },
] as const;

function Divider(): ReactNode {
  return <li aria-hidden className="mx-2.5 my-2 border-t border-line" />;
}

export default function AdminLayout({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation(['admin', 'app']);
  const { subjects } = usePortal();
  // The reports of a subject that is off stay within reach under "All reports".
  const lists = LISTS.filter(({ name }) => {
    const { subject } = SCOPES[name];
    return !subject || subjects.includes(subject);
  });
  const onlyThings = useOnlyThings();
  const hasOffices = useOffices().length > 0;
  const isAdmin = user.role === 'admin';
  return (
    <SidebarFrame user={user} dense>
      <UrgentNavItem />
      <NavItem to="/dashboardadmin" icon={LayoutDashboard}>
        {t('nav.dashboard')}
      </NavItem>
      <DeskNavItem />
      <CasesNavItem />
      <StockNavItem />
      {subjects.some((subject) => subject !== 'person') && (
        <NavItem to="/admin/enquiry" icon={PhoneIncoming}>
          {t('nav.enquiry')}
        </NavItem>
      )}
      {lists.map(({ to, icon, name }) => (
        <NavItem key={to} to={to} icon={icon}>
          {t(onlyThings && name === 'items' ? 'app:offered.things.short' : `nav.${name}`)}
        </NavItem>
      ))}
      <Divider />
      {isAdmin && (
        <NavItem to="/customers" icon={UsersRound}>
          {t('users.title')}
        </NavItem>
      )}
      <NavItem to="/messages" icon={Mail}>
        {t('messages.title')}
      </NavItem>
      {hasOffices && (
        <NavItem to="/admin/figures" icon={ChartColumn}>
          {t('nav.figures')}
        </NavItem>
      )}
      <NavItem to="/admin/imports" icon={ArrowDownUp}>
        {t('nav.imports')}
      </NavItem>
      {isAdmin && (
        <NavItem to="/admin/settings" icon={Settings}>
          {t('nav.settings')}
        </NavItem>
      )}
      <Divider />
      <NavItem to="/post" icon={CirclePlus}>
        {t('nav.post')}
      </NavItem>
      <NavItem to="/dash" icon={Files}>
        {t('nav.myReports')}
      </NavItem>
      <NavItem to="/products" icon={Search}>
        {t('nav.browse')}
      </NavItem>
      <Slot name="navigation" />
    </SidebarFrame>
  );
}
