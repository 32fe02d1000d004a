import type { Quotas } from '@reunion/contracts';
import { issue } from '@reunion/contracts/messages';
import { QUOTA_NAMES, quotasSchema } from '@reunion/contracts/operator';
import { Button, ErrorNotice, TextField, toast } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { useConsoleWritten } from './queries.ts';

const typedQuota = z
  .string()
  .trim()
  .regex(/^\d*$/, issue('not_whole'))
  .transform((digits) => (digits ? Number(digits) : undefined));

const schema = z.object({
  reports: typedQuota.pipe(quotasSchema.shape.reports),
  photos: typedQuota.pipe(quotasSchema.shape.photos),
  staff: typedQuota.pipe(quotasSchema.shape.staff),
});

interface QuotasFormProps {
  quotas: Quotas;
  save: (quotas: Quotas) => Promise<unknown>;
}

export function QuotasForm({ quotas, save }: QuotasFormProps): ReactNode {
  const { t } = useTranslation('operator');
  const written = useConsoleWritten();
  const { field, handleSubmit } = useZodForm({
    schema,
    defaultValues: Object.fromEntries(
      QUOTA_NAMES.map((name) => [name, String(quotas[name] ?? '')]),
    ),
  });
  const saving = useMutation({
    mutationFn: save,
    async onSuccess() {
      await written();
      toast(t('quotas.saved'));
    },
  });

  return (
    <form noValidate className="space-y-3" onSubmit={handleSubmit((typed) => saving.mutate(typed))}>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-3 dense:text-sm">
        {QUOTA_NAMES.map((name) => (
          <TextField
            key={name}
            {...field(name)}
            label={t(`usage.${name}`)}
            placeholder={t('quotas.none')}
            inputMode="numeric"
            autoComplete="off"
          />
        ))}
      </div>
      <ErrorNotice error={saving.error} />
      <Button type="submit" busy={saving.isPending}>
        {t('quotas.save')}
      </Button>
    </form>
  );
}
