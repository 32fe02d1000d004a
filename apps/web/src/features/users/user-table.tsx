import type { UserQuery, UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Badge, EmptyState, toast, useErrorText } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { SearchX, UserRoundCog } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../data-table/column.ts';
import { DataTable } from '../data-table/data-table.tsx';
import { FilterSelect } from '../data-table/filter-select.tsx';
import { type Outcome, OutcomeDialog } from '../data-table/outcome-dialog.tsx';
import { RowButton } from '../data-table/row-button.tsx';
import { useDeletion } from '../data-table/use-deletion.tsx';
import { useTableAddress } from '../data-table/use-table-address.ts';
import { useTimeText } from '../shell/use-time-text.ts';
import { usersQuery, useUsersWritten } from './queries.ts';
import { ACCOUNT_ROLES, RoleDialog } from './role-dialog.tsx';

type UserColumn = Column<UserView, NonNullable<UserQuery['sort']>>;

// Names repeat, and addresses do not.
const nameOf = ({ email }: UserView): string => email;

function useUserColumns(): UserColumn[] {
  const { t } = useTranslation('admin');
  const timeText = useTimeText();
  const text = (key: 'firstName' | 'lastName' | 'email'): UserColumn => ({
    heading: t(`columns.${key}`),
    sort: key,
    className: 'wrap-anywhere',
    cell: (user) => user[key],
  });

  return [
    { ...text('firstName'), onCard: 'name' },
    { ...text('lastName'), onCard: 'name' },
    text('email'),
    {
      heading: t('columns.role'),
      sort: 'role',
      cell: ({ role }) => (
        <Badge tone={role === 'user' ? 'neutral' : 'accent'}>{t(`users.roles.${role}`)}</Badge>
      ),
    },
    { heading: t('columns.joined'), sort: 'createdAt', cell: (user) => timeText(user.createdAt) },
  ];
}

export function UserTable(): ReactNode {
  const { t } = useTranslation('admin');
  const errorText = useErrorText();
  const columns = useUserColumns();
  const address = useTableAddress(columns);
  const role = address.chosen('role', ACCOUNT_ROLES);
  const list = useQuery(usersQuery({ ...address.query, role }));
  const written = useUsersWritten();
  const [edited, setEdited] = useState<UserView | null>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  const deletion = useDeletion<UserView>({
    nameOf,
    warning: t('users.deleteWarning'),
    remove: ({ id }) => api('DELETE /users/:id', { params: { id } }),
    onDeleted() {
      toast(t('users.deleted'));
      written();
    },
    onFailed: (error) =>
      setOutcome({ tone: 'danger', message: t('users.error', { message: errorText(error) }) }),
  });

  return (
    <>
      <DataTable
        editable
        label={t('users.title')}
        address={address}
        list={list}
        view={{
          columns,
          nameOf,
          cardTitle: ({ firstName, lastName }) => `${firstName} ${lastName}`,
          actions: (user) => (
            <>
              <RowButton
                data-key="e"
                icon={UserRoundCog}
                label={t('users.changeRole')}
                rowName={nameOf(user)}
                onClick={() => setEdited(user)}
              />
              {deletion.button(user)}
            </>
          ),
        }}
        filters={
          <FilterSelect
            label={t('columns.role')}
            value={role}
            unset={t('users.anyRole')}
            options={ACCOUNT_ROLES.map((value) => ({ value, label: t(`users.roles.${value}`) }))}
            onChange={(value) => address.change({ role: value })}
          />
        }
        bulkActions={[deletion.inBulk]}
        onBulkDone={written}
        empty={
          <EmptyState
            icon={SearchX}
            title={t('users.empty')}
            description={t('table.narrowedHint')}
          />
        }
        failure={(message = t('users.malformed')) => ({ title: t('users.error', { message }) })}
      />
      {deletion.dialog}
      {edited && <RoleDialog user={edited} onClose={() => setEdited(null)} />}
      {outcome && <OutcomeDialog outcome={outcome} onClose={() => setOutcome(null)} />}
    </>
  );
}
