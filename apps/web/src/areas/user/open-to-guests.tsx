import { useViewer } from '@reunion/plugin-sdk/web';
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { RequireRole } from '../../features/accounts/guards.tsx';

// Not state, which would go with the layout when the viewer changes.
let openedByAccount: string | undefined;

/**
 * Lets visitors in. Someone whose sign-in ends under an open form is asked to sign in again, which
 * brings back their draft, and is not handed a guest's blank form.
 */
export function OpenToGuests(): ReactNode {
  const { user } = useViewer();
  const { key } = useLocation();
  useEffect(() => {
    if (user) openedByAccount = key;
  }, [user, key]);
  return <RequireRole atLeast={openedByAccount === key ? 'user' : 'visitor'} />;
}
