import type { PendingCodeView, UserView } from '@reunion/contracts';
import { Button, Dialog, toast } from '@reunion/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { changeViewer } from '../accounts/change-viewer.ts';
import { CodeForm } from '../accounts/code-form.tsx';
import { signInsQuery } from '../profile/queries.ts';
import { NewEmailForm, NewPhoneForm } from './new-contact-forms.tsx';

interface NewContactDialogProps {
  kind: 'phone' | 'email';
  user: UserView;
  onClose: () => void;
}

/** Asks for a number or an address, and then for the code that was sent there. */
export function NewContactDialog({ kind, user, onClose }: NewContactDialogProps): ReactNode {
  const { t } = useTranslation(['account-contacts', 'accounts', 'people', 'ui']);
  const queryClient = useQueryClient();
  const [pending, setPending] = useState<PendingCodeView>();
  const Form = kind === 'phone' ? NewPhoneForm : NewEmailForm;

  function finish(changed: UserView): void {
    changeViewer(queryClient, changed);
    void queryClient.invalidateQueries(signInsQuery);
    toast(t(`${kind}.saved`));
    onClose();
  }

  return (
    <Dialog
      title={t(kind === 'phone' && user.phone ? 'phone.change' : `${kind}.add`)}
      onClose={onClose}
      actions={
        <Button variant="quiet" className="flex-1" onClick={onClose}>
          {t('ui:cancel')}
        </Button>
      }
    >
      {pending ? (
        <CodeForm pending={pending} onVerified={finish} />
      ) : (
        <Form user={user} onSent={setPending} />
      )}
    </Dialog>
  );
}
