import type { SessionView } from '@reunion/contracts';
import { api, useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, Button, ErrorNotice, FormSection, PagedList, toast } from '@reunion/ui';
import { useInfiniteQuery, useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { deviceOf } from './device.ts';
import { signInsQuery } from './queries.ts';

function SignIn({ session }: { session: SessionView }): ReactNode {
  const { t } = useTranslation('user');
  const timeText = useTimeText();
  const queryClient = useQueryClient();
  const end = useMutation({
    mutationFn: () => api('DELETE /sessions/:id', { params: { id: session.id } }),
    onSuccess: () => toast(t('signIns.ended')),
    onSettled: () => queryClient.invalidateQueries(signInsQuery),
  });
  const known = deviceOf(session.userAgent);
  const device = known ? t('signIns.device', known) : t('signIns.unknownDevice');

  return (
    <li className="space-y-2 py-3 first:pt-0 last:pb-0">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <p className="font-semibold">{device}</p>
          <p className="text-sm text-muted">
            {t('signIns.since', { time: timeText(session.createdAt) })}
          </p>
        </div>
        {session.current ? (
          <Badge tone="success">{t('signIns.current')}</Badge>
        ) : (
          <Button
            variant="secondary"
            size="small"
            className="shrink-0"
            aria-label={t('signIns.endOf', { device })}
            busy={end.isPending}
            onClick={() => end.mutate()}
          >
            {t('signIns.end')}
          </Button>
        )}
      </div>
      <ErrorNotice error={end.error} />
    </li>
  );
}

export function SignInList(): ReactNode {
  const { t } = useTranslation('user');
  const query = useInfiniteQuery(signInsQuery);
  return (
    <FormSection title={t('signIns.title')}>
      <PagedList query={query} moreLabel={t('signIns.more')}>
        {(sessions) => (
          <ul className="divide-y divide-line">
            {sessions.map((session) => (
              <SignIn key={session.id} session={session} />
            ))}
          </ul>
        )}
      </PagedList>
    </FormSection>
  );
}
