import type { StaffMember } from '@reunion/contracts';
import { api, useViewer } from '@reunion/plugin-sdk/web';
import { classes, ErrorNotice, Notice, Section, Switch } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { staffQuery } from './queries.ts';
import { WithStaff } from './with-staff.tsx';

function reachOf({ byMail, byText }: StaffMember): 'both' | 'mail' | 'text' | 'neither' {
  if (byMail) return byText ? 'both' : 'mail';
  return byText ? 'text' : 'neither';
}

function Member({ member }: { member: StaffMember }): ReactNode {
  const { t } = useTranslation('cases');
  const queryClient = useQueryClient();
  const { user, role } = useViewer();
  const { id, name, onCall } = member;
  const isMe = id === user?.id;
  const reach = reachOf(member);
  const switching = useMutation({
    mutationFn: (next: boolean) =>
      api('PUT /staff/:id/on-call', { params: { id }, body: { onCall: next } }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: staffQuery.queryKey }),
  });

  return (
    <li className="px-3 py-1.5">
      <div className="flex min-h-11 items-center justify-between gap-3">
        <p className="min-w-0 wrap-anywhere">
          <span className="block font-semibold">{isMe ? t('me', { name }) : name}</span>
          <span
            className={classes(
              'text-sm',
              onCall && reach !== 'both' ? 'text-warning' : 'text-muted',
            )}
          >
            {t(onCall ? `onCall.reach.${reach}` : 'onCall.off')}
          </span>{' '}
          {isMe && onCall && reach !== 'both' && (
            <Link to="/profile" className="text-sm link">
              {t('onCall.profile')}
            </Link>
          )}
        </p>
        {(isMe || role === 'admin') && (
          <Switch
            label={t('onCall.switch', { name })}
            checked={onCall}
            onChange={switching.mutate}
          />
        )}
      </div>
      <ErrorNotice error={switching.error} />
    </li>
  );
}

function Rota({ staff }: { staff: StaffMember[] }): ReactNode {
  const { t } = useTranslation('cases');
  const { user, role } = useViewer();
  const onCall = staff.filter((member) => member.onCall);
  const shown = [
    ...staff.filter(({ id }) => id === user?.id),
    ...(role === 'admin' ? staff : onCall).filter(({ id }) => id !== user?.id),
  ];
  const gap = onCall.length === 0 ? 'nobody' : 'unreached';

  return (
    <div className="space-y-3">
      <p className="text-muted">{t('onCall.text')}</p>
      <ul className="divide-y divide-line card dense:rounded-xl">
        {shown.map((member) => (
          <Member key={member.id} member={member} />
        ))}
      </ul>
      {onCall.every((member) => reachOf(member) === 'neither') && (
        <Notice tone="warning" title={t(`onCall.${gap}.title`)}>
          {t(`onCall.${gap}.text`)}
        </Notice>
      )}
    </div>
  );
}

/** Who is alerted to an urgent case, and whether the alert would reach them. */
export function OnCall(): ReactNode {
  const { t } = useTranslation('cases');
  return (
    <Section title={t('onCall.title')}>
      <WithStaff>{(staff) => <Rota staff={staff} />}</WithStaff>
    </Section>
  );
}
