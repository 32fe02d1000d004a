import { isProblem } from '@reunion/plugin-sdk/web';
import { useMutation } from '@tanstack/react-query';
import { useCaseChanged } from '../decisions/queries.ts';
import type { Scan } from './scan-draft.ts';
import type { Scans } from './use-scans.ts';

export interface Saving {
  /** These leave the list once they are saved. What is scanned meanwhile stays. */
  save: (saved: Scan[]) => void;
  busy: boolean;
  error: Error | null;
}

export function useSaveScans<Result>(
  scans: Scans,
  send: (headers: { 'idempotency-key': string }) => Promise<Result>,
  onSaved: (result: Result) => unknown,
): Saving {
  const changed = useCaseChanged();
  const { mutate, isPending, error } = useMutation<Result, Error, Scan[]>({
    mutationFn: () => send({ 'idempotency-key': scans.idempotencyKey }),
    onSuccess(_, saved) {
      scans.remove(saved);
      scans.renewKey();
    },
    onError(failure) {
      if (isProblem(failure, 'idempotency_key_reused')) scans.renewKey();
    },
    onSettled: () => void changed(),
  });
  return { save: (saved) => mutate(saved, { onSuccess: onSaved }), busy: isPending, error };
}
