import type { UserQuery } from '@reunion/contracts';
import { api, viewerQuery } from '@reunion/plugin-sdk/web';
import { keepPreviousData, queryOptions, useQueryClient } from '@tanstack/react-query';

const USERS = ['users'];

export const usersQuery = (query: Partial<UserQuery>) =>
  queryOptions({
    queryKey: [...USERS, query],
    queryFn: () => api('GET /users', { query }),
    placeholderData: keepPreviousData,
  });

/** Also reloads the viewer, since an admin may have changed or deleted their own account. */
export function useUsersWritten(): () => void {
  const queryClient = useQueryClient();
  return () => {
    void queryClient.invalidateQueries({ queryKey: USERS });
    void queryClient.invalidateQueries(viewerQuery);
  };
}
