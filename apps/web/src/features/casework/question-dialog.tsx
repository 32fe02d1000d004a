import { Button, Dialog } from '@reunion/ui';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Question } from './decision.ts';
import { Shortcut } from './shortcut.tsx';

interface QuestionDialogProps {
  question: Question;
  action: string;
  onConfirm: () => void;
  onCancel: () => void;
}

/** Asks once. Enter says yes, and Escape no. */
export function QuestionDialog(props: QuestionDialogProps): ReactNode {
  const { question, action, onConfirm, onCancel } = props;
  const { t } = useTranslation(['app', 'ui']);
  const consequenceId = useId();
  const yes = useRef<HTMLButtonElement>(null);
  useEffect(() => yes.current?.focus(), []);

  return (
    <Dialog
      title={question.title}
      onClose={onCancel}
      actions={
        <>
          <Button variant="secondary" onClick={onCancel}>
            {t('ui:cancel')}
          </Button>
          <Button
            ref={yes}
            aria-describedby={consequenceId}
            // The Enter that opened the question, if held down, must not also answer it.
            onKeyDown={(event) => event.repeat && event.preventDefault()}
            onClick={onConfirm}
          >
            {action}
            <Shortcut>↵</Shortcut>
          </Button>
        </>
      }
    >
      <p id={consequenceId} className="whitespace-pre-line">
        {question.consequence}
      </p>
    </Dialog>
  );
}
