import type { PluginView } from '@reunion/contracts';
import { ErrorState, Loading, Skeleton } from '@reunion/ui';
import type { ReactNode } from 'react';
import { usePlugins } from './queries.ts';

/** Once they have come, a refresh that fails does not take a form away from under its user. */
export function WithPlugins({
  children,
}: {
  children: (plugins: PluginView[]) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = usePlugins();
  if (data) return children(data);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return (
    <Loading>
      <Skeleton className="h-56" />
    </Loading>
  );
}
