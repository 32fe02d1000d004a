import { newTenantSchema } from '@reunion/contracts/operator';
import { Button, ButtonLink, ErrorNotice } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { FormCard } from '../../features/operator/form-card.tsx';
import { NewPasswordField } from '../../features/operator/new-password-field.tsx';
import { EMPTY_PORTAL, PortalFields } from '../../features/operator/portal-fields.tsx';
import { PortalReady } from '../../features/operator/portal-ready.tsx';
import { platformApi, useConsoleWritten } from '../../features/operator/queries.ts';
import { showSlugRefusal } from '../../features/operator/subdomain-field.tsx';

const schema = newTenantSchema.pick({ name: true, slug: true, admin: true });

export default function NewPortalPage(): ReactNode {
  const { t } = useTranslation('operator');
  const written = useConsoleWritten();
  const form = useZodForm({
    schema,
    defaultValues: { ...EMPTY_PORTAL, admin: { ...EMPTY_PORTAL.admin, password: '' } },
  });
  const create = useMutation({
    mutationFn: (body: z.output<typeof schema>) => platformApi('POST /tenants', { body }),
    onSuccess: () => void written(),
    onError: (error) => showSlugRefusal(form.setError, error),
  });

  if (create.isSuccess) {
    return (
      <PortalReady portal={create.data} email={create.variables.admin.email}>
        <ButtonLink to={`/console/portals/${create.data.id}`} variant="secondary">
          {t('create.setQuotas')}
        </ButtonLink>
      </PortalReady>
    );
  }
  return (
    <FormCard title={t('create.title')} lead={t('create.lead')}>
      <form
        noValidate
        className="space-y-5"
        onSubmit={form.handleSubmit((body) => create.mutate(body))}
      >
        <PortalFields asker="operator" form={form} slug={form.watch('slug')} />
        <NewPasswordField {...form.field('admin.password')} />
        <ErrorNotice error={create.error} />
        <Button type="submit" className="w-full" busy={create.isPending}>
          {t('create.action')}
        </Button>
      </form>
    </FormCard>
  );
}
