import { NetworkError } from '@reunion/plugin-sdk/web';
import { ErrorNotice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function AccountFailure({ error }: { error: Error | null }): ReactNode {
  const { t } = useTranslation('accounts');
  const title = error instanceof NetworkError ? t('account.noAnswer') : undefined;
  return <ErrorNotice error={error} title={title} />;
}
