import type { ConversationKind } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';

export const MY_CONVERSATIONS = ['conversations', 'mine'];

// The return types of these are inferred: they tag each key with the type of its data.

export const conversationQuery = (id: string, linkKey?: string) =>
  queryOptions({
    queryKey: ['conversations', 'one', id, linkKey],
    queryFn: () =>
      api('GET /conversations/:id', { params: { id }, headers: { 'access-key': linkKey } }),
  });

export const myConversationsQuery = (filters: { kind?: ConversationKind; reportId?: string }) =>
  infiniteQueryOptions({
    queryKey: [...MY_CONVERSATIONS, filters],
    queryFn: ({ pageParam }) =>
      api('GET /me/conversations', { query: { ...filters, limit: 10, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
  });
