import type { PortalView } from '@reunion/contracts';
import { portalQuery, viewerQuery } from '@reunion/plugin-sdk/web';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, Suspense, useLayoutEffect, useMemo, useState } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';

interface DraftPortalProps {
  portal: PortalView;
  language: string;
  children: ReactNode;
}

/** Has the real components inside take unsaved settings for the portal's, and a visitor for the viewer. */
export function DraftPortal({ portal, language, children }: DraftPortalProps): ReactNode {
  const { i18n } = useTranslation();
  const texts = useMemo(() => i18n.cloneInstance({ lng: language }), [i18n, language]);
  const [queryClient] = useState(() => {
    const client = new QueryClient();
    client.setQueryData(portalQuery.queryKey, portal);
    // Never stale, or the server would be asked and would name the admin.
    client.setQueryData(viewerQuery.queryKey, { user: null }, { updatedAt: Infinity });
    return client;
  });
  useLayoutEffect(() => {
    queryClient.setQueryData(portalQuery.queryKey, portal);
  }, [queryClient, portal]);

  return (
    <QueryClientProvider client={queryClient}>
      <I18nextProvider i18n={texts}>
        <Suspense>{children}</Suspense>
      </I18nextProvider>
    </QueryClientProvider>
  );
}
