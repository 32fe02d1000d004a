import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export default function RegionPage(): ReactNode {
  const { t } = useTranslation('settings');
  return <PageHeader title={t('region.title')} />;
}
