import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { loginOf } from '../accounts/account-names.ts';
import { OfficeSelect } from '../offices/office-select.tsx';
import { useUsersWritten } from './queries.ts';

interface HomeOfficeDialogProps {
  user: UserView;
  onClose: () => void;
}

export function HomeOfficeDialog({ user, onClose }: HomeOfficeDialogProps): ReactNode {
  const { t } = useTranslation('offices');
  const written = useUsersWritten();
  const [officeId, setOfficeId] = useState(user.officeId);
  const change = useMutation({
    mutationFn: () => api('PATCH /users/:id', { params: { id: user.id }, body: { officeId } }),
    onSuccess() {
      written();
      onClose();
    },
  });

  return (
    <ActionDialog
      title={t('home.change')}
      action={t('form.save')}
      busy={change.isPending}
      error={change.error}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      <p className="wrap-anywhere">{loginOf(user)}</p>
      <OfficeSelect
        name="officeId"
        label={t('home.title')}
        hint={t('home.hint')}
        value={officeId}
        onChange={setOfficeId}
      />
    </ActionDialog>
  );
}
