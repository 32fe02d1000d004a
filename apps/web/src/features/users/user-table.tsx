import type { UserQuery, UserView } from '@reunion/contracts';
import { api, usePortal, useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, Dialog, EmptyState, Notice, toast, useErrorText } from '@reunion/ui';
import {
  type Column,
  DataTable,
  FilterSelect,
  RowButton,
  useRowDeletion,
  useTableUrlState,
} from '@reunion/ui/table';
import { useQuery } from '@tanstack/react-query';
import { Building2, SearchX, UserRoundCog } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fullNameOf, loginOf } from '../accounts/account-names.ts';
import { useOfficeName, useOffices } from '../offices/use-offices.ts';
import { HomeOfficeDialog } from './home-office-dialog.tsx';
import { usersQuery, useUsersWritten } from './queries.ts';
import { ACCOUNT_ROLES } from './role-choice.tsx';
import { RoleDialog } from './role-dialog.tsx';
import { useAccessActions } from './use-access-actions.tsx';

const STATUSES = ['active', 'disabled'] as const;

type UserColumn = Column<UserView, NonNullable<UserQuery['sort']>>;

// Names repeat, and addresses and numbers do not.
const nameOf = loginOf;

function useUserColumns(): UserColumn[] {
  const { t } = useTranslation(['admin', 'people', 'ui', 'offices']);
  const [offices, officeName] = [useOffices(), useOfficeName()];
  const timeText = useTimeText();
  const { sendsTexts } = usePortal();
  const text = (key: 'firstName' | 'lastName' | 'email'): UserColumn => ({
    heading: t(`columns.${key}`),
    sort: key,
    className: 'wrap-anywhere',
    cell: (user) => user[key] || '-',
  });
  const homeOffice: UserColumn = {
    heading: t('offices:home.title'),
    cell: ({ officeId }) => (officeId ? officeName(officeId) : '-'),
  };

  return [
    { ...text('firstName'), onCard: 'name' },
    { ...text('lastName'), onCard: 'name' },
    {
      ...text('email'),
      heading: t(sendsTexts ? 'users.login' : 'columns.email'),
      cell: ({ email, phone }) => (
        <>
          {email}
          {phone && <span className="block whitespace-nowrap">{phone}</span>}
        </>
      ),
    },
    {
      heading: t('columns.role'),
      sort: 'role',
      cell: ({ role }) => (
        <Badge tone={role === 'user' ? 'neutral' : 'accent'}>{t(`users.roles.${role}`)}</Badge>
      ),
    },
    ...(offices.length > 0 ? [homeOffice] : []),
    {
      heading: t('people:status.heading'),
      cell: ({ disabled }) =>
        disabled ? (
          <Badge tone="danger">{t('people:status.disabled')}</Badge>
        ) : (
          t('people:status.active')
        ),
    },
    { heading: t('people:status.twoStep'), cell: ({ twoStep }) => t(`people:status.${twoStep}`) },
    { heading: t('columns.joined'), sort: 'createdAt', cell: (user) => timeText(user.createdAt) },
  ];
}

export function UserTable(): ReactNode {
  const { t } = useTranslation(['admin', 'people', 'ui', 'offices']);
  const hasOffices = useOffices().length > 0;
  const errorText = useErrorText();
  const columns = useUserColumns();
  const urlState = useTableUrlState(columns);
  const role = urlState.chosen('role', ACCOUNT_ROLES);
  const status = urlState.chosen('status', STATUSES);
  const list = useQuery(usersQuery({ ...urlState.query, role, status }));
  const written = useUsersWritten();
  const [edited, setEdited] = useState<UserView | null>(null);
  const [moved, setMoved] = useState<UserView | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  const onFailed = (error: Error): void =>
    setFailure(t('users.error', { message: errorText(error) }));
  const access = useAccessActions(onFailed);
  const deletion = useRowDeletion<UserView>({
    nameOf,
    warning: t('users.deleteWarning'),
    remove: ({ id }) => api('DELETE /users/:id', { params: { id } }),
    onDeleted() {
      toast(t('users.deleted'));
      written();
    },
    onFailed,
  });

  return (
    <>
      <DataTable
        editable
        label={t('users.title')}
        urlState={urlState}
        list={list}
        view={{
          columns,
          nameOf,
          cardTitle: (user) => fullNameOf(user) || loginOf(user),
          actions: (user) => (
            <>
              {hasOffices && user.role !== 'user' && (
                <RowButton
                  icon={Building2}
                  label={t('offices:home.change')}
                  rowName={nameOf(user)}
                  onClick={() => setMoved(user)}
                />
              )}
              {access.buttons(user)}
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
          <>
            <FilterSelect
              label={t('columns.role')}
              value={role}
              unset={t('users.anyRole')}
              options={ACCOUNT_ROLES.map((value) => ({ value, label: t(`users.roles.${value}`) }))}
              onChange={(value) => urlState.change({ role: value })}
            />
            <FilterSelect
              label={t('people:status.heading')}
              value={status}
              unset={t('people:status.any')}
              options={STATUSES.map((value) => ({ value, label: t(`people:status.${value}`) }))}
              onChange={(value) => urlState.change({ status: value })}
            />
          </>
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
        failure={(message = t('table.malformed')) => ({ title: t('users.error', { message }) })}
      />
      {deletion.dialog}
      {access.dialog}
      {edited && <RoleDialog user={edited} onClose={() => setEdited(null)} />}
      {moved && <HomeOfficeDialog user={moved} onClose={() => setMoved(null)} />}
      {failure && (
        <Dialog title={t('ui:notification')} onClose={() => setFailure(null)}>
          <Notice tone="danger">{failure}</Notice>
        </Dialog>
      )}
    </>
  );
}
