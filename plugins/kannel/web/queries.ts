import { createClient } from '@reunion/plugin-sdk/web';
import { queryOptions } from '@tanstack/react-query';
import type { endpoints } from '../endpoints.ts';

export const client = createClient<typeof endpoints>('/api/v1/plugins/kannel');

export const setupQuery = queryOptions({
  queryKey: ['kannel', 'setup'],
  queryFn: () => client('GET /setup'),
  // Another admin may have replaced the key.
  staleTime: 0,
});
