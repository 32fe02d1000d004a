import { ErrorState, Skeleton } from '@reunion/ui';
import type { ReactNode } from 'react';
import { PluginHealth } from '../plugins/plugin-health.tsx';
import { usePlugins } from '../plugins/queries.ts';

/** What each plugin that is on says of itself, such as the model that it uses. */
export function PluginStates(): ReactNode {
  const { data, error, refetch } = usePlugins();

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Skeleton className="h-24" />;
  return (
    <dl className="card divide-y divide-line rounded-xl">
      {data
        .filter(({ health }) => health)
        .map(({ id, name, health }) => (
          <div key={id} className="space-y-1 px-4 py-3">
            <dt className="font-semibold">{name}</dt>
            <dd>
              <PluginHealth health={health} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
