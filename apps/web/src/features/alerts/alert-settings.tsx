import type { AlertView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ErrorNotice, ErrorState, FormSection, Loading, Skeleton, Switch } from '@reunion/ui';
import { queryOptions, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

const CHANNELS = ['app', 'mail'] as const;
type Channel = (typeof CHANNELS)[number];

const alertsQuery = queryOptions({
  queryKey: ['alerts'],
  queryFn: () => api('GET /me/alerts'),
  // A link in a mail may have changed them.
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
      checked={change.isPending ? change.variables : alert[channel]}
      onChange={(on) => change.mutate(on)}
    />
  );
}

export function AlertSettings(): ReactNode {
  const { t } = useTranslation('alerts');
  const { data, error, refetch } = useQuery(alertsQuery);
  const [failure, setFailure] = useState<Error | null>(null);

  return (
    <FormSection title={t('title')}>
      {data && (
        <table className="w-full">
          <thead className="text-sm text-muted">
            <tr>
              <th className="text-left font-normal">{t('about')}</th>
              {CHANNELS.map((channel) => (
                <th key={channel} className="w-16 px-1 font-normal sm:w-28">
                  {t(`channel.${channel}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y divide-line">
            {data.items.map((alert) => (
              <tr key={alert.topic}>
                <th scope="row" className="py-2 pr-2 text-left font-medium">
                  {t(`topic.${alert.topic}`)}
                </th>
                {CHANNELS.map((channel) => (
                  <td key={channel} className="py-1 *:mx-auto">
                    <AlertSwitch alert={alert} channel={channel} onOutcome={setFailure} />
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
      <ErrorNotice error={failure} title={t('failed')} />
    </FormSection>
  );
}
