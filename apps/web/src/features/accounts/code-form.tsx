import type { PendingCodeView, UserView } from '@reunion/contracts';
import { CODE_LENGTH } from '@reunion/contracts/limits';
import { api, isProblem, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FieldGroup, Notice, toast, useToastsAtBottom } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CodeBoxes, NO_DIGITS } from './code-boxes.tsx';
import { CodeDelivery } from './code-delivery.tsx';
import { NumberRefused } from './number-refused.tsx';
import { useSecondStep } from './use-second-step.ts';

interface CodeFormProps {
  pending: PendingCodeView;
  /** Where a sign-in leads if it has to go on elsewhere: by e-mail, or with a second step. */
  wanted?: string;
  onVerified: (user: UserView) => unknown;
}

/** Takes the code that this browser waits for, whether it was mailed or texted. */
export function CodeForm({ pending, wanted, onVerified }: CodeFormProps): ReactNode {
  const { t } = useTranslation(['accounts', 'ui']);
  const secondStep = useSecondStep(wanted);
  const [digits, setDigits] = useState(NO_DIGITS);
  const [incomplete, setIncomplete] = useState(false);
  const { email, phone, purpose } = pending;
  const code = digits.join('');
  // Only reports of people are held back, so elsewhere there is nothing to explain.
  const withPeople = usePortal().subjects.includes('person');
  useToastsAtBottom();

  const verify = useMutation({
    mutationFn: (body: { code: string; newAccount?: boolean }) =>
      api('POST /pending-code/verify', { body }).catch(secondStep),
    onSuccess: async (answer) => {
      if (purpose === 'password-reset') toast(t('code.passwordChanged'));
      if (answer && !(answer.heldBack && withPeople)) await onVerified(answer.user);
    },
  });
  const resend = useMutation({
    mutationFn: () => api('POST /pending-code/resend'),
    onSuccess: () => {
      change(NO_DIGITS);
      toast(t(phone ? 'code.textResent' : 'code.resent'));
    },
  });

  function change(next: string[]): void {
    setDigits(next);
    setIncomplete(false);
    if (verify.isError) verify.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (resend.isError) resend.reset();
    if (code.length === CODE_LENGTH) verify.mutate({ code });
    else setIncomplete(true);
  }

  if (verify.data?.heldBack && withPeople) {
    const { user } = verify.data;
    return (
      <div className="grid gap-5">
        <Notice tone="success" title={t('heldBack.title')}>
          {t('heldBack.text')}
        </Notice>
        <Button onClick={() => onVerified(user)}>{t('heldBack.continue')}</Button>
      </div>
    );
  }
  if (phone && isProblem(verify.error, 'number_long_unused', 'not_by_text', 'by_invitation')) {
    return (
      <NumberRefused
        error={verify.error}
        wanted={wanted}
        onNewAccount={() => verify.mutate({ code, newAccount: true })}
      />
    );
  }

  return (
    <form noValidate className="space-y-5" onSubmit={submit}>
      <p className="text-muted wrap-anywhere">
        {phone ? t('code.leadForPhone', { phone }) : t('code.leadFor', { email })}
      </p>
      <CodeDelivery pending={resend.data ?? pending} />
      <FieldGroup
        name="code"
        label={t('code.label')}
        error={incomplete ? t('ui:fields.code_incomplete') : undefined}
      >
        <CodeBoxes digits={digits} invalid={incomplete || verify.isError} onChange={change} />
      </FieldGroup>
      <ErrorNotice error={resend.error ?? verify.error} />
      <div className="grid gap-2">
        <Button type="submit" busy={verify.isPending}>
          {t(phone || purpose === 'add-email' ? 'code.confirm' : 'code.submit')}
        </Button>
        <Button variant="quiet" busy={resend.isPending} onClick={() => resend.mutate()}>
          {t(phone ? 'code.resendText' : 'code.resend')}
        </Button>
      </div>
      <p className="text-sm text-muted">{t(`code.nothingCame.${purpose}`)}</p>
    </form>
  );
}
