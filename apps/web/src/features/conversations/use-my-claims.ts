import type { ConversationView } from '@reunion/contracts';
import { CLAIM_TRIES } from '@reunion/contracts/limits';
import { useViewer } from '@reunion/plugin-sdk/web';
import { useInfiniteQuery } from '@tanstack/react-query';
import { myConversationsQuery } from './queries.ts';

interface MyClaims {
  underWay?: ConversationView;
  /** Undefined until it is known. */
  triesLeft?: number;
}

/** The claims that the viewer has made on one report. */
export function useMyClaims(reportId: string): MyClaims {
  const { data } = useInfiniteQuery({
    ...myConversationsQuery({ kind: 'claim', reportId }),
    enabled: useViewer().user !== null,
  });
  const claims = data?.pages.flatMap(({ items }) => items).filter(({ side }) => side === 'sender');
  return {
    underWay: claims?.find(({ state }) => state === 'open' || state === 'approved'),
    triesLeft: claims && CLAIM_TRIES - claims.length,
  };
}
