import type { PendingCodeView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { queryOptions, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { leadingTo, useWantedPage } from './destination.ts';

export const pendingCodeQuery = queryOptions({
  queryKey: ['pending-code'],
  queryFn: () => api('GET /pending-code'),
  // People leave this page to read their mail, and should come back to it as it was.
  refetchOnWindowFocus: false,
});

/** Moves on to the code screen once a code is on its way. */
export function useAskForCode(): (pending: PendingCodeView) => Promise<void> {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const wanted = useWantedPage();
  return async (pending) => {
    queryClient.setQueryData(pendingCodeQuery.queryKey, pending);
    await navigate(leadingTo('/otp-verify', wanted));
  };
}
