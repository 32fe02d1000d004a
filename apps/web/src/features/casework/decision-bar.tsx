import { ActionDialog, Button, ButtonLink, ErrorNotice } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Decision, Departure, Verdict } from './decision.ts';
import { useCaseChanged } from './queries.ts';
import { keyProps, Shortcut } from './shortcut.tsx';

interface DecisionBarProps {
  choices: (Decision | Departure)[];
  /** Only the review desk listens for the shortcuts. */
  withKeys?: boolean;
  onDecided: (verdict: Verdict) => void;
}

export function DecisionBar({ choices, withKeys, onDecided }: DecisionBarProps): ReactNode {
  const changed = useCaseChanged();
  const [asked, setAsked] = useState<Decision | null>(null);
  const deciding = useMutation({
    mutationFn: (decision: Decision) => decision.run(),
    // Stays busy until the lists are reloaded, so that a second press cannot decide twice.
    onSuccess(_, { verdict }) {
      onDecided(verdict);
      return changed();
    },
  });

  function press(decision: Decision): void {
    if (deciding.isPending) return;
    if (decision.question) setAsked(decision);
    else deciding.mutate(decision);
  }

  return (
    <div className="space-y-2">
      <ErrorNotice error={deciding.error} />
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {choices.map((choice) => {
          const key = withKeys ? choice.shortcut : undefined;
          const variant = choice.primary ? 'primary' : 'secondary';
          const look = { icon: choice.icon, variant, ...keyProps(key) } as const;
          const hint = key && <Shortcut>{key}</Shortcut>;
          return 'to' in choice ? (
            <ButtonLink key={choice.label} to={choice.to} {...look}>
              {choice.label} {hint}
            </ButtonLink>
          ) : (
            // Not `disabled`, which would drop the focus.
            <Button
              key={choice.label}
              {...look}
              aria-disabled={deciding.isPending}
              className="aria-disabled:cursor-progress aria-disabled:opacity-70"
              onClick={() => press(choice)}
            >
              {choice.label} {hint}
            </Button>
          );
        })}
      </div>
      {asked?.question && (
        <ActionDialog
          title={asked.question.title}
          action={
            <>
              {asked.label}
              <Shortcut>↵</Shortcut>
            </>
          }
          focusAction
          onClose={() => setAsked(null)}
          onSubmit={() => {
            setAsked(null);
            deciding.mutate(asked);
          }}
        >
          <p className="whitespace-pre-line">{asked.question.consequence}</p>
        </ActionDialog>
      )}
    </div>
  );
}
