import type { AccountRole } from '@reunion/contracts';
import { Checkbox, FieldGroup } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export const ACCOUNT_ROLES: AccountRole[] = ['user', 'staff', 'admin'];

interface RoleChoiceProps {
  label: string;
  role: AccountRole;
  onChange: (role: AccountRole) => void;
}

export function RoleChoice({ label, role, onChange }: RoleChoiceProps): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <FieldGroup name="role" label={label} hint={t('users.rolesHint')}>
      {ACCOUNT_ROLES.map((option) => (
        <Checkbox
          key={option}
          type="radio"
          name="role"
          label={t(`users.roles.${option}`)}
          checked={option === role}
          onChange={() => onChange(option)}
        />
      ))}
    </FieldGroup>
  );
}
