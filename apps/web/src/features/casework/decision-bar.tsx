import { Button, ButtonLink } from '@reunion/ui';
import type { ReactNode } from 'react';
import type { Choice, Departure } from '../decisions/decision.ts';
import { type DecisionHandlers, useDecisions } from '../decisions/use-decisions.tsx';
import { keyProps, Shortcut } from './shortcut.tsx';

interface DecisionBarProps extends Omit<DecisionHandlers, 'onFailed'> {
  choices: (Choice | Departure | false)[];
  /** Only the review desk listens for the shortcuts. */
  withKeys?: boolean;
}

export function DecisionBar({ choices, withKeys, ...handlers }: DecisionBarProps): ReactNode {
  const { take, busy, outdated, notice, dialog } = useDecisions(handlers);

  return (
    <div className="space-y-2">
      {!(outdated && handlers.onOutdated) && notice}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {choices.map((choice) => {
          if (!choice) return null;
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
              aria-disabled={busy}

              onClick={() => take(choice)}
            >
              {choice.label} {hint}
            </Button>
          );
        })}
      </div>
      {dialog}
    </div>
  );
}
