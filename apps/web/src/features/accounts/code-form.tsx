import type { PendingCodeView } from '@reunion/contracts';
import { CODE_LENGTH } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, FieldGroup, Notice, toast, useToastsAtBottom } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { changeViewer } from './change-viewer.ts';
import { CodeBoxes, NO_DIGITS } from './code-boxes.tsx';
import { leadingTo, useWantedPage } from './destination.ts';
import { useSecondStep } from './use-second-step.ts';

export function CodeForm({ pending }: { pending: PendingCodeView }): ReactNode {
  const { t } = useTranslation(['accounts', 'ui']);
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const wanted = useWantedPage();
  const secondStep = useSecondStep(wanted);
  const [digits, setDigits] = useState(NO_DIGITS);
  const [incomplete, setIncomplete] = useState(false);
  useToastsAtBottom();

  const verify = useMutation({
    mutationFn: (code: string) =>
      api('POST /pending-code/verify', { body: { code } }).catch(secondStep),
    onSuccess: async (answer) => {
      if (pending.purpose === 'password-reset') toast(t('code.passwordChanged'));
      if (!answer) return;
      toast(t('code.verified'));
      // Leave first, or this page would ask again for the code that has just been used up.
      await navigate(leadingTo('/signin', wanted), { replace: true, flushSync: true });
      changeViewer(queryClient, answer.user);
    },
  });
  const resend = useMutation({
    mutationFn: () => api('POST /pending-code/resend'),
    onSuccess: () => {
      change(NO_DIGITS);
      toast(t('code.resent'));
    },
  });

  function change(next: string[]): void {
    setDigits(next);
    setIncomplete(false);
    if (verify.isError) verify.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const code = digits.join('');
    if (code.length === CODE_LENGTH) verify.mutate(code);
    else setIncomplete(true);
  }

  return (
    <form noValidate className="space-y-5" onSubmit={submit}>
      {pending.mailFolder && (
        <Notice title={t('code.mailFolderTitle')}>
          <p>{t('code.mailFolder')}</p>
          <code className="block text-sm break-all">{pending.mailFolder}</code>
        </Notice>
      )}
      <FieldGroup
        name="code"
        label={t('code.label')}
        error={incomplete ? t('ui:fields.code_incomplete') : undefined}
      >
        <CodeBoxes digits={digits} invalid={incomplete || verify.isError} onChange={change} />
      </FieldGroup>
      <ErrorNotice error={verify.error ?? resend.error} />
      <div className="grid gap-2">
        <Button type="submit" busy={verify.isPending}>
          {t('code.submit')}
        </Button>
        <Button variant="quiet" busy={resend.isPending} onClick={() => resend.mutate()}>
          {t('code.resend')}
        </Button>
      </div>
      <p className="text-sm text-muted">{t(`code.nothingCame.${pending.purpose}`)}</p>
    </form>
  );
}
