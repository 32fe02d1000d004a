import type { PortalConfirmation, PortalRequestDetails } from '@reunion/contracts';
import { portalConfirmationSchema } from '@reunion/contracts/portal-requests';
import { Button, ErrorNotice } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormCard } from './form-card.tsx';
import { NewPasswordField } from './new-password-field.tsx';
import { PortalReady } from './portal-ready.tsx';
import { platformApi } from './queries.ts';
import { showSlugRefusal, SubdomainField } from './subdomain-field.tsx';

interface ConfirmPortalProps {
  secret: string;
  request: PortalRequestDetails;
}

export function ConfirmPortal({
  secret,
  request: { name, slug, admin },
}: ConfirmPortalProps): ReactNode {
  const { t } = useTranslation('operator');
  const form = useZodForm({
    schema: portalConfirmationSchema,
    defaultValues: { slug, password: '' },
  });
  const confirm = useMutation({
    mutationFn: (answers: PortalConfirmation) =>
      platformApi('POST /portal-requests/confirm', { body: { ...answers, secret } }),
    onError: (error) => showSlugRefusal(form.setError, error),
  });

  if (confirm.isSuccess) return <PortalReady portal={confirm.data} email={admin.email} />;
  return (
    <FormCard title={t('confirm.title')} lead={t('confirm.lead', { name, email: admin.email })}>
      <form
        noValidate
        className="space-y-5"
        onSubmit={form.handleSubmit((answers) => confirm.mutate(answers))}
      >
        <SubdomainField {...form.field('slug')} asker="enterprise" slug={form.watch('slug')} />
        <NewPasswordField {...form.field('password')} />
        <ErrorNotice error={confirm.error} />
        <Button type="submit" className="w-full" busy={confirm.isPending}>
          {t('create.action')}
        </Button>
      </form>
    </FormCard>
  );
}
