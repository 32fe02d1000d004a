// Signing in replaces the whole page, so a visitor's claim crosses over as a draft.

import { useViewer } from '@reunion/plugin-sdk/web';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { adoptVisitorDraft } from '../drafts/draft-store.ts';
import { claimDraft } from './claim-draft.ts';

/** The state of a navigation whose person has pressed "send" already. */
export const SEND_CLAIM = 'send-claim';

/** Call it before the form reads its draft. */
export function useAdoptedClaim(reportId: string): void {
  const { user } = useViewer();
  const cameBack = useSearchParams()[0].has('claim');
  useState(() => user && cameBack && adoptVisitorDraft(user.id, claimDraft(reportId)));
}

export function useSendOnArrival(send: () => void): void {
  const { state, search } = useLocation();
  const navigate = useNavigate();
  const sendOnce = useEffectEvent(() => {
    // Otherwise a reload, or the back button, would send it again.
    void navigate({ search }, { replace: true, preventScrollReset: true });
    send();
  });
  useEffect(() => {
    // A mount that React undoes at once must send nothing.
    const timer = state === SEND_CLAIM ? window.setTimeout(sendOnce) : undefined;
    return () => window.clearTimeout(timer);
  }, [state]);
}
