import { Button, Dialog, ErrorNotice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { KeptForm } from './use-kept-form.ts';

interface FormDialogProps<Answer> {
  title: string;
  submitLabel: string;
  form: Omit<KeptForm<string, Answer>, 'field'>;
  onSent?: (answer: Answer) => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog<Answer>({
  title,
  submitLabel,
  form: { id, sending, submit, failure },
  onSent,
  onClose,
  children,
}: FormDialogProps<Answer>): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <Dialog
      title={title}
      onClose={onClose}
      pinned
      actions={
        <div className="flex flex-1 flex-wrap justify-end gap-2">
          {/* Beside the button, since the form's end may be scrolled out of sight. */}
          <div className="w-full empty:hidden">
            <ErrorNotice error={failure} />
          </div>
          <Button variant="secondary" size="small" onClick={onClose}>
            {t('close')}
          </Button>
          <Button type="submit" form={id} size="small" busy={sending.isPending}>
            {submitLabel}
          </Button>
        </div>
      }
    >
      <form
        id={id}
        noValidate
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit(onSent);
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
