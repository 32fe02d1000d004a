import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UserTable } from '../../features/users/user-table.tsx';

export default function UsersPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <PageHeader title={t('users.title')} />
      <UserTable />
    </>
  );
}
