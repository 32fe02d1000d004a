// Signing in replaces the whole page, so a visitor's claim crosses over with the navigation, and as a
// draft if the sign-in takes other pages.

import { useViewer } from '@reunion/plugin-sdk/web';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { adoptVisitorDraft } from '../drafts/draft-store.ts';
import { claimDraft } from './claim-draft.ts';

export interface BegunClaim {
  proof: string;
  firstName: string;
  lastName: string;
}

/** A navigation has this state if its person has pressed "send" already. */
function useClaimToSend(): BegunClaim | undefined {
  return useLocation().state?.claimToSend;
}

/** Gives the form's first values. Call it before the form reads its draft. */
export function useAdoptedClaim(reportId: string): BegunClaim {
  const { user } = useViewer();
  const cameBack = useSearchParams()[0].has('claim');
  useState(() => user && cameBack && adoptVisitorDraft(user.id, claimDraft(reportId)));
  return useClaimToSend() ?? { proof: '', firstName: '', lastName: '' };
}

export function useSendOnArrival(send: () => void): void {
  const { search } = useLocation();
  const isDue = useClaimToSend() !== undefined;
  const navigate = useNavigate();
  const sendOnce = useEffectEvent(() => {
    // Otherwise a reload, or the back button, would send it again.
    void navigate({ search }, { replace: true, preventScrollReset: true });
    send();
  });
  useEffect(() => {
    // A mount that React undoes at once must send nothing.
    const timer = isDue ? window.setTimeout(sendOnce) : undefined;
    return () => window.clearTimeout(timer);
  }, [isDue]);
}
