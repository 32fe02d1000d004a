import { isProblem } from '@reunion/plugin-sdk/web';
import { useNavigate } from 'react-router-dom';
import { leadingTo } from './destination.ts';

export const WAITS_FOR_CODE = 'waits-for-code';

/** Gives what moves on to the second step if a sign-in's refusal asks for it, and else rethrows. */
export function useSecondStep(wanted: string | undefined): (error: unknown) => Promise<void> {
  const navigate = useNavigate();
  return async (error) => {
    if (!isProblem(error, 'two_step_required')) throw error;
    await navigate(leadingTo('/two-step', wanted), { replace: true, state: WAITS_FOR_CODE });
  };
}
