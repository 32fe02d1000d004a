import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export default function ContentPage(): ReactNode {
  const { t } = useTranslation('settings');
  return <PageHeader title={t('content.title')} />;
}
