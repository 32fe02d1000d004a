import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from './action-dialog.tsx';
import { Button } from './button.tsx';
import { toast } from './toast.tsx';

interface ConfirmButtonProps {
  label: string;
  question: string;
  /** What a toast says afterwards. */
  done: string;
  run: () => Promise<unknown>;
  /** What will happen. */
  children: ReactNode;
}

/** A small button for something that cannot be undone. It asks first. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { label, question, done, run, children } = props;
  const [asking, setAsking] = useState(false);
  const action = useMutation({
    mutationFn: run,
    onSuccess() {
      setAsking(false);
      toast(done);
    },
  });

  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ActionDialog
          title={question}
          action={label}
          destructive
          busy={action.isPending}
          error={action.error}
          onSubmit={() => action.mutate()}
          onClose={() => setAsking(false)}
        >
          {children}
        </ActionDialog>
      )}
    </>
  );
}
