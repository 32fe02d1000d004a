import type { AccountRole, UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, Checkbox, Dialog, ErrorNotice, FieldGroup, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUsersWritten } from './queries.ts';

export const ACCOUNT_ROLES: AccountRole[] = ['user', 'staff', 'admin'];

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
    <Dialog
      title={t('users.changeRole')}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('table.cancel')}
          </Button>
          <Button busy={change.isPending} onClick={() => change.mutate()}>
            {t('users.changeRole')}
          </Button>
        </>
      }
    >
      <FieldGroup name="role" label={user.email} hint={t('users.rolesHint')}>
        {ACCOUNT_ROLES.map((option) => (
          <Checkbox
            key={option}
            type="radio"
            name="role"
            label={t(`users.roles.${option}`)}
            checked={option === role}
            onChange={() => setRole(option)}
          />
        ))}
      </FieldGroup>
      <ErrorNotice error={change.error} />
    </Dialog>
  );
}
