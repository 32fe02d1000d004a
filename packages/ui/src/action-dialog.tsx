import { type ReactNode, type SyntheticEvent, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { ErrorNotice } from './error-state.tsx';

interface ActionDialogProps {
  title: string;
  action: string;
  destructive?: boolean;
  busy: boolean;
  error?: Error | null;
  onSubmit: (event: SyntheticEvent) => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** A small form, or a question, with Cancel and one action. */
export function ActionDialog(props: ActionDialogProps): ReactNode {
  const { title, action, destructive, busy, error = null, onSubmit, onClose, children } = props;
  const { t } = useTranslation('ui');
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
          onSubmit(event);
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
