import { usePortal } from '@reunion/plugin-sdk/web';
import { ActionCard, NavItem } from '@reunion/ui';
import { ScanFace } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export const SEARCH_PATH = '/search/photo';

export function useTakesPeople(): boolean {
  return usePortal().subjects.includes('person');
}

export function MenuEntry(): ReactNode {
  const { t } = useTranslation('face-search');
  if (!useTakesPeople()) return null;
  return (
    <NavItem to={SEARCH_PATH} icon={ScanFace}>
      {t('title')}
    </NavItem>
  );
}

export function UserCard(): ReactNode {
  const { t } = useTranslation('face-search');
  if (!useTakesPeople()) return null;
  return (
    <ActionCard to={SEARCH_PATH} icon={ScanFace} title={t('title')} description={t('userCard')} />
  );
}

export function AdminCard(): ReactNode {
  const { t } = useTranslation('face-search');
  if (!useTakesPeople()) return null;
  return (
    <ActionCard
      to={SEARCH_PATH}
      icon={ScanFace}
      title={t('adminCard.title')}
      description={t('adminCard.text')}
    />
  );
}
