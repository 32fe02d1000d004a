import { twoStepCodeSchema } from '@reunion/contracts';
import { Button, ErrorNotice, TextField } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

interface CodeFormProps<Answer> {
  submitLabel: string;
  /** Offers to take a recovery code instead. */
  recoverable?: boolean;
  send: (body: { code: string }) => Promise<Answer>;
  onSent: (answer: Answer) => unknown;
}

export function CodeForm<Answer>({
  submitLabel,
  recoverable,
  ...sending
}: CodeFormProps<Answer>): ReactNode {
  const { t } = useTranslation('people');
  const [kind, setKind] = useState<'app' | 'recovery'>('app');
  const { field, submit, reset, busy, failure } = useSubmitForm({
    schema: twoStepCodeSchema,
    defaultValues: { code: '' },
    serverFields: ['code'],
    ...sending,
  });

  function changeKind(): void {
    setKind(kind === 'app' ? 'recovery' : 'app');
    reset();
  }

  return (
    <form noValidate className="space-y-5" onSubmit={submit}>
      <TextField
        {...field('code')}
        label={t(`code.${kind}.label`)}
        hint={t(`code.${kind}.hint`)}
        inputMode={kind === 'app' ? 'numeric' : 'text'}
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
      />
      <ErrorNotice error={failure} />
      <div className="grid gap-2">
        <Button type="submit" busy={busy}>
          {submitLabel}
        </Button>
        {recoverable && (
          <Button variant="quiet" onClick={changeKind}>
            {t(`code.${kind}.other`)}
          </Button>
        )}
      </div>
    </form>
  );
}
