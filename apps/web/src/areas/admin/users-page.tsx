import { Button, PageHeader } from '@reunion/ui';
import { UserRoundPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { InvitationList } from '../../features/invitations/invitation-list.tsx';
import { InviteDialog } from '../../features/invitations/invite-dialog.tsx';
import { UserTable } from '../../features/users/user-table.tsx';

export default function UsersPage(): ReactNode {
  const { t } = useTranslation(['admin', 'people']);
  const [inviting, setInviting] = useState(false);
  return (
    <>
      <PageHeader title={t('users.title')}>
        <Button icon={UserRoundPlus} onClick={() => setInviting(true)}>
          {t('people:invitations.invite')}
        </Button>
      </PageHeader>
      <InvitationList />
      <UserTable />
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}
