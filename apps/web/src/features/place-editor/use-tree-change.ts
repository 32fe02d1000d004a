import { ApiError } from '@reunion/plugin-sdk/web';
import { toast, useErrorText } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';

interface TreeChange {
  send: () => void;
  busy: boolean;
  /** Why it failed, in words. Each of these forms has one field at most. */
  failure: string | undefined;
}

/** `change` makes the call, and gives the words that say it was done. */
export function useTreeChange(change: () => Promise<string>, onDone: () => void): TreeChange {
  const queryClient = useQueryClient();
  const errorText = useErrorText();
  const { mutate, isPending, error } = useMutation({
    mutationFn: change,
    onSuccess(done) {
      toast(done);
      onDone();
      // A new name is also in reports and saved searches.
      void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'portal' });
    },
  });

  const [issue] = Object.values((error instanceof ApiError && error.problem.errors) || {});
  return {
    send: () => mutate(),
    busy: isPending,
    failure: error ? (issue?.message ?? errorText(error)) : undefined,
  };
}
