import type { UserView } from '@reunion/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { changeViewer } from './change-viewer.ts';
import { homeOf } from './destination.ts';

/** Gives what takes someone who has just signed in to the page they wanted, or to their own. */
export function useEnter(wanted?: string): (answer: { user: UserView }) => Promise<void> {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  return async ({ user }) => {
    changeViewer(queryClient, user);
    await navigate(wanted ?? homeOf(user.role), { replace: true });
  };
}
