import type { PortalView } from '@reunion/contracts';
import { portalQuery } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';

/** For what is also shown on the bare domain, which is no portal. */
export function useOptionalPortal(): PortalView | undefined {
  const { data } = useQuery({ ...portalQuery, enabled: false });
  return data?.kind === 'portal' ? data : undefined;
}
