import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, Dialog, ErrorNotice, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUsersWritten } from './queries.ts';
import { RoleChoice } from './role-choice.tsx';

export function RoleDialog({ user, onClose }: { user: UserView; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['admin', 'ui']);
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
    <Dialog
      title={t('users.changeRole')}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('ui:cancel')}
          </Button>
          <Button busy={change.isPending} onClick={() => change.mutate()}>
            {t('users.changeRole')}
          </Button>
        </>
      }
    >
      <RoleChoice label={user.email} role={role} onChange={setRole} />
      <ErrorNotice error={change.error} />
    </Dialog>
  );
}
