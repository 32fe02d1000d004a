import { type ReactNode, type SyntheticEvent, useEffect, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { ErrorNotice } from './error-state.tsx';

interface ActionDialogProps {
  title: string;
  /** The label of the button that acts. With `null` there is none, and nothing can be sent. */
  action: ReactNode;
  /** Defaults to Cancel. */
  cancelLabel?: string;
  destructive?: boolean;
  disabled?: boolean;
  busy?: boolean;
  /** The action does nothing yet. Unlike `disabled`, it keeps the focus. */
  waiting?: boolean;
  /** Opens with the focus on the action, so that Enter agrees. */
  focusAction?: boolean;
  error?: Error | null;
  onSubmit: (event: SyntheticEvent) => unknown;
  onClose: () => void;
  children: ReactNode;
}

/** A small form, or a question, with Cancel and one action. Render it outside any other form. */
export function ActionDialog(props: ActionDialogProps): ReactNode {
  const { title, action, cancelLabel, destructive, disabled, busy, waiting, focusAction } = props;
  const { error = null, onSubmit, onClose, children } = props;
  const { t } = useTranslation('ui');
  const id = useId();
  const submit = useRef<HTMLButtonElement>(null);
  const offered = action !== null;
  useEffect(() => {
    if (focusAction && offered && !busy) submit.current?.focus();
  }, [focusAction, offered, busy]);

  const actions = (
    <div className="flex flex-1 flex-wrap justify-end gap-2">
      {/* Beside the button, since the form's end may be scrolled out of sight. */}
      <div className="w-full empty:hidden">
        <ErrorNotice error={error} />
      </div>
      <Button variant="secondary" onClick={onClose}>
        {cancelLabel ?? t('cancel')}
      </Button>
      {offered && (
        <Button
          ref={submit}
          type="submit"
          form={id}
          variant={destructive ? 'danger' : 'primary'}
          disabled={disabled}
          busy={busy}
          aria-disabled={waiting}

          aria-describedby={focusAction ? id : undefined}
          // The Enter that opened the dialog, if held down, must not also answer it.
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          {action}
        </Button>
      )}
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
          if (offered && !waiting) onSubmit(event);
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
