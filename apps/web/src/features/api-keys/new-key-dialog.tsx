import { API_AREAS, type ApiArea, type NewApiKey, newApiKeySchema } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, FieldGroup, SelectField, TextField } from '@reunion/ui';
import { useZodForm } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { apiKeysQuery } from './queries.ts';

const LIFETIMES = [30, 90, 365];
const LEVELS = ['read', 'write'] as const;

interface NewKeyDialogProps {
  onMade: (secret: string) => void;
  onClose: () => void;
}

export function NewKeyDialog({ onMade, onClose }: NewKeyDialogProps): ReactNode {
  const { t } = useTranslation('api-keys');
  const queryClient = useQueryClient();
  const form = useZodForm({
    schema: newApiKeySchema,
    defaultValues: { name: '', scopes: ['reports:read'], days: 365 },
  });
  const scopes = form.watch('scopes');
  const making = useMutation({
    mutationFn: (body: NewApiKey) => api('POST /api-keys', { body }),
    onSuccess: ({ secret }) => onMade(secret),
    onSettled: () => queryClient.invalidateQueries(apiKeysQuery),
  });

  function choose(area: ApiArea, value: string): void {
    const chosen = LEVELS.filter((level) => level === value).map(
      (level) => `${area}:${level}` as const,
    );
    form.setValue('scopes', [...scopes.filter((scope) => !scope.startsWith(area)), ...chosen]);
    form.clearErrors('scopes');
  }

  return (
    <ActionDialog
      title={t('new.title')}
      action={t('new.submit')}
      busy={making.isPending}
      error={making.error}
      onSubmit={form.handleSubmit((key) => making.mutate(key))}
      onClose={onClose}
    >
      <TextField {...form.field('name')} label={t('new.name')} hint={t('new.nameHint')} />
      <FieldGroup
        name="scopes"
        label={t('new.scopes')}
        hint={t('new.scopesHint')}
        error={form.errorOf('scopes')}
      >
        <div className="space-y-3">
          {API_AREAS.map((area) => (
            <SelectField
              key={area}
              name={area}
              label={t(`areas.${area}`)}
              value={LEVELS.find((level) => scopes.includes(`${area}:${level}`)) ?? 'none'}
              onChange={({ target }) => choose(area, target.value)}
            >
              {(['none', ...LEVELS] as const).map((level) => (
                <option key={level} value={level}>
                  {t(`levels.${level}`)}
                </option>
              ))}
            </SelectField>
          ))}
        </div>
      </FieldGroup>
      <SelectField
        {...form.register('days', { setValueAs: (days: string) => Number(days) || null })}
        label={t('new.lifetime')}
      >
        {LIFETIMES.map((days) => (
          <option key={days} value={days}>
            {t('lifetimes.days', { days })}
          </option>
        ))}
        <option value="">{t('lifetimes.never')}</option>
      </SelectField>
    </ActionDialog>
  );
}
