import type { Role, UserView } from '@reunion/contracts';
import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api } from './client.ts';

export interface Viewer {
  user: UserView | null;
  role: Role;
}

export const viewerQuery = queryOptions({
  queryKey: ['viewer'],
  queryFn: () => api('GET /me'),
  staleTime: 60_000,
  gcTime: Infinity,
});

export function useViewer(): Viewer {
  const { user } = useSuspenseQuery(viewerQuery).data;
  return { user, role: user?.role ?? 'visitor' };
}
