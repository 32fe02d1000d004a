import { ActionDialog } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutboxEntry } from './database.ts';
import { isUnconfirmed } from './outbox-store.ts';

interface LogoutQuestionProps {
  /** What would be lost. */
  entries: OutboxEntry[];
  busy: boolean;
  error: Error | null;
  onSubmit: () => void;
  onClose: () => void;
}

export function LogoutQuestion({ entries, ...dialog }: LogoutQuestionProps): ReactNode {
  const { t } = useTranslation('offline');
  const links = entries.filter(({ state }) => state === 'sent').length;
  const unconfirmed = entries.filter(isUnconfirmed).length;
  const unsent = entries.length - links - unconfirmed;
  return (
    <ActionDialog
      {...dialog}
      destructive
      title={t('logout.question')}
      action={t('logout.action')}
      cancelLabel={t('logout.stay')}
    >
      {unsent > 0 && <p>{t('logout.unsent', { count: unsent })}</p>}
      {unconfirmed > 0 && <p>{t('logout.unconfirmed', { count: unconfirmed })}</p>}
      {links > 0 && <p>{t('logout.links', { count: links })}</p>}
    </ActionDialog>
  );
}
