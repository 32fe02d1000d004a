import { Checkbox, FieldGroup, TextField, useIssueText } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { DecisionDialog, type DecisionDialogProps } from './decision-dialog.tsx';
import type { AnswerField, Question } from './decision.ts';
import type { DryRun } from './use-dry-runs.ts';

interface AnswerProps {
  field: AnswerField;
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

function Answer({
  field: { label, hint, options },
  value,
  error,
  onChange,
}: AnswerProps): ReactNode {
  const field = { name: 'answer', label, hint, error };
  if (!options) {
    // One line, so that Enter agrees.
    return (
      <TextField
        {...field}
        autoComplete="off"
        maxLength={500}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }
  return (
    <FieldGroup {...field}>
      {options.map((option) => (
        <Checkbox
          key={option.value}
          type="radio"
          name="answer"
          label={option.label}
          checked={option.value === value}
          onChange={() => onChange(option.value)}
        />
      ))}
    </FieldGroup>
  );
}

interface QuestionDialogProps extends Omit<DecisionDialogProps, 'title' | 'children' | 'onAgree'> {
  question: Question;
  onAgree: (answer: string, runs: DryRun[]) => void;
}

export function QuestionDialog({ question, onAgree, ...dialog }: QuestionDialogProps): ReactNode {
  const { title, text, destructive, field } = question;
  const issueText = useIssueText();
  const [answer, setAnswer] = useState(field?.initial ?? '');
  const [missed, setMissed] = useState(false);
  const unanswered = field !== undefined && answer.trim() === '';

  return (
    <DecisionDialog
      {...dialog}
      title={title}
      destructive={destructive}
      focusAction={!field && !destructive}
      onAgree={(runs) => (unanswered ? setMissed(true) : onAgree(answer.trim(), runs))}
    >
      {text && <p className="whitespace-pre-line">{text}</p>}
      {field && (
        <Answer
          field={field}
          value={answer}
          error={missed && unanswered ? issueText('required') : undefined}
          onChange={setAnswer}
        />
      )}
    </DecisionDialog>
  );
}
