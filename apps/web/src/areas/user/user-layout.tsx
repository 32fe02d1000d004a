import type { UserView } from '@reunion/contracts';
import { NavItem } from '@reunion/ui';
import { BellRing, CirclePlus, HandHeart, House, Megaphone, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Slot } from '../../features/plugins/slot.tsx';
import { SidebarFrame } from '../../features/shell/sidebar-frame.tsx';

export default function UserLayout({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation(['app', 'user']);
  return (
    <SidebarFrame user={user}>
      <NavItem to="/dash" icon={House}>
        {t('nav.home')}
      </NavItem>
      <NavItem to="/product" icon={Megaphone}>
        {t('user:nav.lost')}
      </NavItem>
      <NavItem to="/founditems" icon={HandHeart}>
        {t('user:nav.found')}
      </NavItem>
      <NavItem to="/post" icon={CirclePlus}>
        {t('nav.post')}
      </NavItem>
      <NavItem to="/products" icon={Search}>
        {t('nav.browse')}
      </NavItem>
      <NavItem to="/searches" icon={BellRing}>
        {t('user:nav.searches')}
      </NavItem>
      <Slot name="navigation" />
    </SidebarFrame>
  );
}
