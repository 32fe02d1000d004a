import type { InvitationView } from '@reunion/contracts';
import { api, useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, ErrorNotice, Notice, PagedList, toast } from '@reunion/ui';
import { RowButton } from '@reunion/ui/table';
import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Send, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUsersWritten } from '../users/queries.ts';
import { invitationsQuery } from './queries.ts';

function InvitationRow({ invitation }: { invitation: InvitationView }): ReactNode {
  const { id, email, role, invitedBy, expired, expiresAt } = invitation;
  const { t } = useTranslation(['people', 'admin']);
  const timeText = useTimeText();
  const written = useUsersWritten();
  const change = useMutation({
    async mutationFn(action: 'resend' | 'revoke') {
      const params = { id };
      if (action === 'resend') await api('POST /invitations/:id/resend', { params });
      else await api('DELETE /invitations/:id', { params });
      toast(t(action === 'resend' ? 'invitations.sent' : 'invitations.revoked', { email }));
    },
    onSettled: written,
  });
  const button = (action: 'resend' | 'revoke'): ReactNode => (
    <RowButton
      icon={action === 'resend' ? Send : X}
      label={t(`invitations.${action}`)}
      rowName={email}
      aria-busy={change.isPending}
      onClick={() => change.isPending || change.mutate(action)}
    />
  );

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
      <span className="font-medium wrap-anywhere">{email}</span>
      <Badge tone={role === 'user' ? 'neutral' : 'accent'}>{t(`admin:users.roles.${role}`)}</Badge>
      {expired && <Badge tone="warning">{t('invitations.expired')}</Badge>}
      <span className="grow text-sm text-muted">
        {t('invitations.from', { name: invitedBy })}
        {!expired && ` · ${t('invitations.until', { time: timeText(expiresAt) })}`}
      </span>
      <span className="flex max-sm:-ml-2.5">
        {button('resend')}
        {button('revoke')}
      </span>
      <div className="w-full empty:hidden">
        <ErrorNotice error={change.error} />
      </div>
    </li>
  );
}

/** Takes no room unless someone has yet to accept. */
export function InvitationList(): ReactNode {
  const { t } = useTranslation('people');
  const query = useInfiniteQuery(invitationsQuery);
  const first = query.data?.pages[0]?.items[0];
  if (!first && !query.error) return null;

  return (
    <section className="mb-6 space-y-2">
      <h2 className="font-semibold">{t('invitations.pending')}</h2>
      {first?.noMailServer && <Notice tone="warning">{t('invitations.noMailServer')}</Notice>}
      <PagedList query={query} moreLabel={t('invitations.more')}>
        {(items) => (
          <ul
            aria-label={t('invitations.pending')}
            className="divide-y divide-line card rounded-xl"
          >
            {items.map((invitation) => (
              <InvitationRow key={invitation.id} invitation={invitation} />
            ))}
          </ul>
        )}
      </PagedList>
    </section>
  );
}
