import type { PlatformSettings } from '@reunion/contracts';
import { ErrorNotice, ErrorState, Switch } from '@reunion/ui';
import { TableLoading } from '@reunion/ui/table';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading } from '../../features/operator/heading.tsx';
import { Panel } from '../../features/operator/panel.tsx';
import {
  platformApi,
  settingsQuery,
  useConsoleWritten,
  usePlatform,
} from '../../features/operator/queries.ts';
import { QuotasForm } from '../../features/operator/quotas-form.tsx';

const save = (body: Partial<PlatformSettings>): Promise<PlatformSettings> =>
  platformApi('PATCH /platform/settings', { body });

export default function SignUpSettingsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { url } = usePlatform();
  const { data, error, refetch } = useQuery(settingsQuery);
  const toggle = useMutation({
    mutationFn: save,
    onSuccess: useConsoleWritten(),
    scope: { id: 'sign-up' },
  });
  const allowed = toggle.isPending ? toggle.variables.selfSignUp : data?.selfSignUp;

  return (
    <>
      <Heading title={t('signUp.title')} />
      {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <TableLoading />)}
      {data && (
        <div className="space-y-4">
          <Panel title={t('signUp.allow')} lead={t('signUp.allowLead')}>
            <div className="flex items-center gap-3">
              <Switch
                label={t('signUp.allow')}
                checked={Boolean(allowed)}
                onChange={(selfSignUp) => toggle.mutate({ selfSignUp })}
              />
              <output className="min-w-0">
                {data.selfSignUp ? t('signUp.on', { address: `${url}/start` }) : t('signUp.off')}
              </output>
            </div>
            <ErrorNotice error={toggle.error} />
          </Panel>
          <Panel title={t('signUp.quotas')} lead={t('signUp.quotasLead')}>
            <QuotasForm quotas={data.quotas} save={(quotas) => save({ quotas })} />
          </Panel>
        </div>
      )}
    </>
  );
}
