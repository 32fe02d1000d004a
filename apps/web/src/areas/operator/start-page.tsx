import type { PortalRequestDetails } from '@reunion/contracts';
import { portalRequestSchema } from '@reunion/contracts/portal-requests';
import { Button, ErrorNotice } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormCard } from '../../features/operator/form-card.tsx';
import { EMPTY_PORTAL, PortalFields } from '../../features/operator/portal-fields.tsx';
import { platformApi, usePlatform } from '../../features/operator/queries.ts';
import { showSlugRefusal } from '../../features/operator/subdomain-field.tsx';

export default function StartPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { selfSignUp } = usePlatform();
  const form = useZodForm({ schema: portalRequestSchema, defaultValues: EMPTY_PORTAL });
  const request = useMutation({
    mutationFn: (body: PortalRequestDetails) => platformApi('POST /portal-requests', { body }),
    onError: (error) => showSlugRefusal(form.setError, error),
  });

  if (!selfSignUp) return <FormCard title={t('start.title')} lead={t('start.closed')} />;
  if (request.isSuccess) {
    const { email } = request.variables.admin;
    return (
      <FormCard key="sent" announce title={t('start.sent')} lead={t('start.sentTo', { email })}>
        <Button variant="secondary" onClick={request.reset}>
          {t('start.again')}
        </Button>
      </FormCard>
    );
  }
  return (
    <FormCard title={t('start.title')} lead={t('start.lead')}>
      <form
        noValidate
        className="space-y-5"
        onSubmit={form.handleSubmit((body) => request.mutate(body))}
      >
        <PortalFields asker="enterprise" form={form} slug={form.watch('slug')} />
        <ErrorNotice error={request.error} />
        <Button type="submit" className="w-full" busy={request.isPending}>
          {t('start.action')}
        </Button>
      </form>
    </FormCard>
  );
}
