import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export default function SignInPage(): ReactNode {
  const { t } = useTranslation('settings');
  return <PageHeader title={t('signIn.title')} />;
}
