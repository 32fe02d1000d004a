import type { UserView } from '@reunion/contracts';
import { portalQuery, viewerQuery } from '@reunion/plugin-sdk/web';
import { type Query, type QueryClient, QueryObserver } from '@tanstack/react-query';

function dependsOnViewer({ queryKey: [name] }: Query): boolean {
  return name !== portalQuery.queryKey[0] && name !== viewerQuery.queryKey[0];
}

export function changeViewer(queryClient: QueryClient, user: UserView | null): void {
  queryClient.setQueryData(viewerQuery.queryKey, { user });
}

/**
 * Every answer of the API is cut to fit its viewer, so none may outlive a change of viewer,
 * whether it happened in this tab, in another, or on the server.
 */
export function watchViewer(queryClient: QueryClient): void {
  let known: string | undefined;
  // Tabs share one cookie, so what this one sends goes out as whoever signed in last in any of them.
  const tabs = new BroadcastChannel('viewer');
  tabs.addEventListener('message', ({ data }) => {
    if (data !== known) void queryClient.invalidateQueries(viewerQuery);
  });

  new QueryObserver(queryClient, viewerQuery).subscribe(({ data }) => {
    const viewer = data?.user
      ? `${data.user.id} ${data.user.role} ${data.user.twoStep === 'due'}`
      : undefined;
    if (viewer === known) return;
    known = viewer;
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
    tabs.postMessage(viewer);
    queryClient.removeQueries({ predicate: dependsOnViewer });
  });
}
