import type { SignOnView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import {
  ActionDialog,
  Badge,
  Button,
  CopyButton,
  ErrorNotice,
  ErrorState,
  FormSection,
  Loading,
  Skeleton,
  toast,
} from '@reunion/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ProviderForm } from './provider-form.tsx';
import { signOnQuery, useSignOnWritten } from './queries.ts';

function TurnOff(): ReactNode {
  const { t } = useTranslation('people');
  const written = useSignOnWritten();
  const [asking, setAsking] = useState(false);
  const removal = useMutation({
    mutationFn: () => api('DELETE /tenant/sign-on'),
    onSuccess() {
      toast(t('signOn.removed'));
      return written();
    },
    onSettled: () => setAsking(false),
  });

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Badge tone="success">{t('on')}</Badge>
        <Button variant="secondary" size="small" onClick={() => setAsking(true)}>
          {t('signOn.turnOff')}
        </Button>
      </div>
      <ErrorNotice error={removal.error} />
      {asking && (
        <ActionDialog
          destructive
          title={t('signOn.turnOffQuestion')}
          action={t('turnOff')}
          busy={removal.isPending}
          onSubmit={() => removal.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('signOn.turnOffWarning')}</p>
        </ActionDialog>
      )}
    </>
  );
}

function Steps({ redirectUris, provider }: SignOnView): ReactNode {
  const { t } = useTranslation('people');
  return (
    <>
      {provider && <TurnOff />}
      <h3 className="pt-1 font-semibold">{t('signOn.stepRegister')}</h3>
      <p className="text-muted">{t('signOn.stepRegisterText')}</p>
      {redirectUris.map((uri) => (
        <div
          key={uri}
          className="flex flex-wrap items-center justify-between gap-2 rounded-lg bg-sand p-2 pl-3"
        >
          <code className="break-all select-all">{uri}</code>
          <CopyButton text={uri}>{t('signOn.copyAddress')}</CopyButton>
        </div>
      ))}
      <h3 className="pt-1 font-semibold">{t('signOn.stepEnter')}</h3>
      {/* Keyed, so that turning it off empties the form. */}
      <ProviderForm key={provider ? 'on' : 'off'} provider={provider} />
    </>
  );
}

export function SignOnSettings(): ReactNode {
  const { t } = useTranslation('people');
  const { data, error, refetch } = useQuery(signOnQuery);

  function content(): ReactNode {
    if (data) return <Steps {...data} />;
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    return (
      <Loading>
        <Skeleton className="h-96" />
      </Loading>
    );
  }

  return (
    <FormSection title={t('signOn.title')}>
      <p className="text-muted">{t('signOn.lead')}</p>
      {content()}
    </FormSection>
  );
}
