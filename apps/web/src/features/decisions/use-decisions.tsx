import type { ReportView } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import { ErrorNotice } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Decision, Verdict } from './decision.ts';
import { OutdatedNotice } from './outdated-notice.tsx';
import { useCaseChanged } from './queries.ts';
import { useQuestion } from './use-question.tsx';

export interface DecisionHandlers {
  onDecided?: (verdict: Verdict, decision: Decision) => void;
  /** What it rested on has changed or gone. The screen has been reloaded, and nothing was done. */
  onOutdated?: (seen: ReportView[]) => void;
  /** For a caller that tells of a failure itself. A dialog with a typed answer stays open instead. */
  onFailed?: (error: Error, decision: Decision) => void;
}

interface Decisions {
  take: (decision: Decision) => void;
  busy: boolean;
  /** Why the last one was not made, if no open dialog says so. */
  error: Error | null;
  outdated: boolean;
  /** Shows `error`. */
  notice: ReactNode;
  /** Render it outside any form. */
  dialog: ReactNode;
}

function isOutdated(error: unknown): boolean {
  return isProblem(error, 'changed_meanwhile', 'not_found');
}

/** Asks a decision's question, carries it out, and reloads what it may have changed. */
export function useDecisions({ onDecided, onOutdated, onFailed }: DecisionHandlers): Decisions {
  const changed = useCaseChanged();
  const question = useQuestion();
  const deciding = useMutation({
    mutationFn: ({ decision, answer }: { decision: Decision; answer: string }) =>
      decision.run(answer),
    // Stays busy until the lists are reloaded, so that a second press cannot decide twice.
    async onSuccess(_, { decision }) {
      await changed();
      question.close();
      onDecided?.(decision.verdict, decision);
    },
    async onError(error, { decision }) {
      if (isOutdated(error)) {
        await changed();
        question.close();
        onOutdated?.(decision.seen);
      } else if (decision.contested && isProblem(error, 'already_taken', 'already_decided')) {
        await changed();
      } else if (onFailed && !decision.question?.field) {
        question.close();
        onFailed(error, decision);
      }
    },
  });

  const busy = deciding.isPending || question.checking;
  const error = question.isOpen ? null : deciding.error;
  const outdated = isOutdated(error);
  return {
    take(decision) {
      if (busy) return;
      deciding.reset();
      question.ask({ ...decision, onAgree: (answer) => deciding.mutate({ decision, answer }) });
    },
    busy,
    error,
    outdated,
    notice: outdated ? (
      <OutdatedNotice
        seen={deciding.variables?.decision.seen ?? []}
        otherwise={<ErrorNotice error={error} />}
      />
    ) : (
      <ErrorNotice error={error} />
    ),
    dialog: question.dialog({ busy, error: deciding.error }),
  };
}
