import { Button, Dialog, ErrorNotice } from '@reunion/ui';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

interface ActionDialogProps {
  title: string;
  action: string;
  destructive?: boolean;
  busy: boolean;
  error: Error | null;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ActionDialog(props: ActionDialogProps): ReactNode {
  const { title, action, destructive, busy, error, onSubmit, onClose, children } = props;
  const { t } = useTranslation('webhooks');
  const id = useId();
  const actions = (
    <div className="flex flex-1 flex-wrap justify-end gap-2">
      <div className="w-full empty:hidden">
        <ErrorNotice error={error} />
      </div>
      <Button variant="secondary" onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button type="submit" form={id} variant={destructive ? 'danger' : 'primary'} busy={busy}>
        {action}
      </Button>
    </div>
  );

  return (
    <Dialog {...{ title, onClose, actions }} pinned>
      <form
        id={id}
        noValidate
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
