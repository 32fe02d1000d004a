import type { PluginView } from '@reunion/contracts';
import { api, portalQuery } from '@reunion/plugin-sdk/web';
import { Badge, EmptyState, ErrorNotice, ErrorState, Loading, Skeleton, Switch } from '@reunion/ui';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HEALTH, pluginsQuery } from './queries.ts';

const HEALTH_TONES = { ok: 'success', working: 'accent', degraded: 'warning' } as const;

function PluginRow({ plugin }: { plugin: PluginView }): ReactNode {
  const { t } = useTranslation('admin');
  const queryClient = useQueryClient();
  const { id, name, description, health } = plugin;
  const toggle = useMutation({
    mutationFn: (enabled: boolean) =>
      api('PUT /tenant/plugins/:id', { params: { id }, body: { enabled } }),
    // The portal's record lists the plugins that are on, and the menus follow it.
    onSuccess: () =>
      Promise.all([
        queryClient.invalidateQueries({ queryKey: HEALTH }),
        queryClient.invalidateQueries(portalQuery),
      ]),
  });

  return (
    <li className="space-y-2 p-4">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h3 className="font-semibold">{name}</h3>
          <p className="text-muted">{description}</p>
        </div>
        <Switch
          label={name}
          checked={toggle.isPending ? toggle.variables : plugin.enabled}
          onChange={(enabled) => toggle.mutate(enabled)}
        />
      </div>
      {health && (
        <p>
          <Badge tone={HEALTH_TONES[health.status]}>{t(`health.status.${health.status}`)}</Badge>{' '}
          <span className="text-muted">{health.detail}</span>
        </p>
      )}
      <ErrorNotice error={toggle.error} />
    </li>
  );
}

export function PluginList(): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch } = useQuery(pluginsQuery);

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <Loading>
        <Skeleton className="h-28" />
      </Loading>
    );
  }
  if (data.items.length === 0) return <EmptyState icon={Puzzle} title={t('health.noPlugins')} />;
  return (
    <ul className="divide-y divide-line card rounded-xl">
      {data.items.map((plugin) => (
        <PluginRow key={plugin.id} plugin={plugin} />
      ))}
    </ul>
  );
}
