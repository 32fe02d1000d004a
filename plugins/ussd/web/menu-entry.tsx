import { usePortal } from '@reunion/plugin-sdk/web';
import { NavItem } from '@reunion/ui';
import { Hash } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export default function MenuEntry(): ReactNode {
  const { t } = useTranslation('ussd');
  if (!usePortal().demo) return null;
  return (
    <NavItem to="/ussd" icon={Hash}>
      {t('entry')}
    </NavItem>
  );
}
