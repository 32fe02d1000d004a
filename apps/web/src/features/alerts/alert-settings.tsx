import type { AlertView, UserView } from '@reunion/contracts';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { ErrorNotice, ErrorState, FormSection, Loading, Skeleton, Switch } from '@reunion/ui';
import { queryOptions, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { AlertAreas } from './alert-areas.tsx';

const CHANNELS = ['app', 'mail', 'text'] as const;
type Channel = (typeof CHANNELS)[number];

const NEVER_TEXTED: AlertView['topic'][] = ['searches', 'desk'];

const alertsQuery = queryOptions({
  queryKey: ['alerts'],
  queryFn: () => api('GET /me/alerts'),
  // A link in a mail or a text may have changed them.
  staleTime: 0,
});

interface AlertSwitchProps {
  alert: AlertView;
  channel: Channel;
  onOutcome: (error: Error | null) => void;
}

function AlertSwitch({ alert, channel, onOutcome }: AlertSwitchProps): ReactNode {
  const { t } = useTranslation('alerts');
  const queryClient = useQueryClient();
  const { topic } = alert;
  const change = useMutation({
    // Each answer holds every setting, so they must not overtake each other.
    scope: { id: 'alerts' },
    mutationFn: (on: boolean) => api('PATCH /me/alerts', { body: { topic, [channel]: on } }),
    onSuccess: (alerts) => queryClient.setQueryData(alertsQuery.queryKey, alerts),
    onSettled: (_, error) => onOutcome(error),
  });
  return (
    <Switch
      label={`${t(`topic.${topic}`)}, ${t(`channel.${channel}`)}`}
      checked={change.isPending ? change.variables : (alert[channel] ?? true)}
      onChange={(on) => change.mutate(on)}
    />
  );
}

export function AlertSettings({ user }: { user: UserView }): ReactNode {
  const { t } = useTranslation('alerts');
  const { sendsTexts, subjects } = usePortal();
  const reaches = { app: true, mail: user.email, text: sendsTexts && user.phone };
  const channels = CHANNELS.filter((channel) => reaches[channel]);
  const { data, error, refetch } = useQuery(alertsQuery);
  const [failure, setFailure] = useState<Error | null>(null);

  const listsPeople = subjects.includes('person');
  const alerts = data?.items.filter(({ topic }) => listsPeople || topic !== 'public-alerts');
  const { hash, key } = useLocation();
  const top = useRef<HTMLDivElement>(null);
  // The router looks for the anchor before this page has loaded, and the list makes room to scroll.
  const isWanted = hash === '#alerts' && data !== undefined;
  useEffect(() => {
    if (!isWanted) return;
    top.current?.scrollIntoView();
    top.current?.focus({ preventScroll: true });
  }, [isWanted, key]);

  return (
    <div ref={top} id="alerts" tabIndex={-1} className="scroll-mt-4 space-y-5 dense:space-y-3">
      {listsPeople && <AlertAreas />}
      <FormSection title={t('title')}>
        {alerts && (
          <table className="w-full">
            <thead className="text-sm text-muted">
              <tr>
                <th className="text-left font-normal">{t('about')}</th>
                {channels.map((channel) => (
                  <th key={channel} className="w-14 px-1 font-normal sm:w-28">
                    {t(`channel.${channel}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className="divide-y divide-line">
              {alerts.map((alert) => (
                <tr key={alert.topic}>
                  <th scope="row" className="py-2 pr-2 text-left font-medium">
                    {t(`topic.${alert.topic}`)}
                  </th>
                  {channels.map((channel) => (
                    <td key={channel} className="py-1 *:mx-auto">
                      {!(channel === 'text' && NEVER_TEXTED.includes(alert.topic)) && (
                        <AlertSwitch alert={alert} channel={channel} onOutcome={setFailure} />
                      )}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {!data && error && <ErrorState error={error} onRetry={refetch} />}
        {!data && !error && (
          <Loading>
            <Skeleton className="h-72" />
          </Loading>
        )}
        {reaches.text && <p className="text-sm text-muted">{t('textHint')}</p>}
        <ErrorNotice error={failure} title={t('failed')} />
      </FormSection>
    </div>
  );
}
