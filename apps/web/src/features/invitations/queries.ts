import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions } from '@tanstack/react-query';

// Under the users' key, since a change to an account can revoke invitations.
export const invitationsQuery = infiniteQueryOptions({
  queryKey: ['users', 'invitations'],
  queryFn: ({ pageParam }) => api('GET /invitations', { query: { cursor: pageParam, limit: 10 } }),
  initialPageParam: '',
  getNextPageParam: (page) => page.nextCursor,
});
