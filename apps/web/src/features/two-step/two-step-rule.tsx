import { api, portalQuery, usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, ErrorNotice, FormSection, Notice, Switch, toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { leadingTo } from '../accounts/destination.ts';

export function TwoStepRule(): ReactNode {
  const { t } = useTranslation(['people', 'ui']);
  const queryClient = useQueryClient();
  const { twoStepRequired } = usePortal();
  const { user } = useViewer();
  const { pathname } = useLocation();
  const change = useMutation({
    mutationFn: (required: boolean) => api('PUT /tenant/two-step', { body: { required } }),
    async onSuccess(_, required) {
      await queryClient.invalidateQueries(portalQuery);
      toast(t(required ? 'rule.required' : 'rule.notRequired'));
    },
  });

  return (
    <FormSection title={t('twoStep.title')}>
      <p className="text-muted">{t('rule.lead')}</p>
      {user?.twoStep === 'on' ? (
        <div className="flex items-center justify-between gap-4">
          <div>
            <p className="font-semibold">{t('rule.label')}</p>
            <p className="text-muted">{t('rule.hint')}</p>
          </div>
          <Switch
            label={t('rule.label')}
            checked={change.isPending ? change.variables : twoStepRequired}
            onChange={(required) => change.mutate(required)}
          />
        </div>
      ) : (
        <Notice>
          <p>{t('ui:problems.two_step_yours_first')}</p>
          <ButtonLink size="small" to={leadingTo('/two-step', pathname)}>
            {t('twoStep.setUp')}
          </ButtonLink>
        </Notice>
      )}
      <ErrorNotice error={change.error} />
    </FormSection>
  );
}
