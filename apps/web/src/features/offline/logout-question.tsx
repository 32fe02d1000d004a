import { ActionDialog } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OutboxEntry } from './database.ts';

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
  const unsent = entries.length - links;
  return (
    <ActionDialog
      {...dialog}
      destructive
      title={t('logout.question')}
      action={t('logout.action')}
      cancelLabel={t('logout.stay')}
    >
      {unsent > 0 && <p>{t('logout.unsent', { count: unsent })}</p>}
      {links > 0 && <p>{t('logout.links', { count: links })}</p>}
    </ActionDialog>
  );
}
