import { Button, Dialog, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface Outcome {
  tone: 'success' | 'danger';
  message: string;
  detail?: ReactNode;
}

export function OutcomeDialog({
  outcome: { tone, message, detail },
  onClose,
}: {
  outcome: Outcome;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['admin', 'ui']);
  return (
    <Dialog
      title={t('table.notification')}
      onClose={onClose}
      actions={<Button onClick={onClose}>{t('ui:close')}</Button>}
    >
      <Notice tone={tone} title={detail ? message : undefined}>
        {detail ?? message}
      </Notice>
    </Dialog>
  );
}
