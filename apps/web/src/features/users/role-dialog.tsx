import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { loginOf } from '../accounts/account-names.ts';
import { useUsersWritten } from './queries.ts';
import { RoleChoice } from './role-choice.tsx';

export function RoleDialog({ user, onClose }: { user: UserView; onClose: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const written = useUsersWritten();
  const [role, setRole] = useState(user.role);
  const change = useMutation({
    mutationFn: () => api('PATCH /users/:id', { params: { id: user.id }, body: { role } }),
    onSuccess() {
      toast(t('users.roleChanged'));
      written();
      onClose();
    },
  });

  return (
    <ActionDialog
      title={t('users.changeRole')}
      action={t('users.changeRole')}
      busy={change.isPending}
      error={change.error}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      <RoleChoice label={loginOf(user)} role={role} onChange={setRole} />
    </ActionDialog>
  );
}
