import type { ConsequencesView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Decision, Question } from './decision.ts';
import { QuestionDialog } from './question-dialog.tsx';

interface Asking extends Pick<Decision, 'label' | 'seen' | 'question'> {
  onAgree: (answer: string) => void;
}

interface Questioner {
  /** Agrees by itself if there is nothing to ask. */
  ask: (asking: Asking) => void;
  /** Finding out whether there is. */
  checking: boolean;
  isOpen: boolean;
  close: () => void;
  /** Render it outside any form. */
  dialog: (progress?: { busy: boolean; error: Error | null }) => ReactNode;
}

function goesFurther({ reports, claims, matches, told }: ConsequencesView): boolean {
  const someoneHears = told.some(({ channels }) => channels?.length !== 0);
  return reports.length > 1 || claims.length > 0 || matches.length > 0 || someoneHears;
}

async function isNeeded({ intent }: Question): Promise<boolean> {
  // The dialog shows a refusal or a failure.
  return !intent || api('POST /dry-runs', { body: intent }).then(goesFurther, () => true);
}

export function useQuestion(): Questioner {
  // Fetched now, so that the dialog's texts do not suspend the page when it opens.
  useTranslation(['decisions', 'standing']);
  const [asked, setAsked] = useState<Asking>();
  const check = useMutation({ mutationFn: isNeeded });
  const close = (): void => setAsked(undefined);

  return {
    ask(asking) {
      const { question, onAgree } = asking;
      if (!question) onAgree('');
      else if (!question.onlyIfNeeded) setAsked(asking);
      else
        check.mutate(question, {
          onSuccess: (needed) => (needed ? setAsked(asking) : onAgree('')),
        });
    },
    checking: check.isPending,
    isOpen: asked !== undefined,
    close,
    dialog: (progress) =>
      asked?.question && (
        <QuestionDialog
          {...progress}
          question={asked.question}
          intents={asked.question.intent ? [asked.question.intent] : []}
          seen={asked.seen}
          action={asked.label}
          onAgree={asked.onAgree}
          onClose={close}
        />
      ),
  };
}
