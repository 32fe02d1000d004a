import { isProblem, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Notice, useErrorText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { leadingTo } from './destination.ts';

interface NumberRefusedProps {
  error: Error | null;
  wanted: string | undefined;
  onNewAccount: () => void;
}

/** The code was right, but the number alone opens no account. */
export function NumberRefused({ error, wanted, onNewAccount }: NumberRefusedProps): ReactNode {
  const { t } = useTranslation('accounts');
  const errorText = useErrorText();
  const byInvitation = usePortal().private;
  return (
    <div className="grid gap-3">
      <Notice tone="warning">{errorText(error)}</Notice>
      <ButtonLink to={leadingTo('/signin', wanted)}>{t('refused.byEmail')}</ButtonLink>
      {isProblem(error, 'number_long_unused') && !byInvitation && (
        <Button variant="secondary" onClick={onNewAccount}>
          {t('refused.newAccount')}
        </Button>
      )}
    </div>
  );
}
