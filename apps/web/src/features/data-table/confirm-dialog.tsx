import { Button, Dialog } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ConfirmDialogProps {
  question: string;
  warning: string;
  action: string;
  destructive?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { question, warning, action, destructive, busy, onConfirm, onCancel } = props;
  const { t } = useTranslation(['admin', 'ui']);
  return (
    <Dialog
      title={question}
      onClose={onCancel}
      actions={
        <>
          <Button variant="secondary" onClick={onCancel}>
            {t('ui:cancel')}
          </Button>
          <Button variant={destructive ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
            {action}
          </Button>
        </>
      }
    >
      <p>{warning}</p>
    </Dialog>
  );
}
