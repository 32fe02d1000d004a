import { usePortal, viewerQuery } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';

/** Whether the portal is private and nobody is known to be signed in. It does not wait to know. */
export function useIsOutsider(): boolean {
  const user = useQuery(viewerQuery).data?.user;
  return usePortal().private && !user;
}
