import { signOnSchema, type SignOnView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Checkbox, FieldGrid, FieldGroup, TextField, toast } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { SaveBar } from '../settings/save-bar.tsx';
import { useSignOnWritten } from './queries.ts';

const NEWCOMERS = ['none', 'user', 'staff'] as const;

const formSchema = signOnSchema.extend({
  domains: z
    .string()
    .transform((typed) =>
      typed
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map((one) => one.replace(/^@/, '')),
    )
    .pipe(signOnSchema.shape.domains.unwrap()),
  newAccountRole: z.enum(NEWCOMERS).transform((role) => (role === 'none' ? null : role)),
});

const VERBATIM = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };

export function ProviderForm({ provider }: Pick<SignOnView, 'provider'>): ReactNode {
  const { t } = useTranslation('people');
  const written = useSignOnWritten();
  const valuesOf = (saved: SignOnView['provider']): z.input<typeof formSchema> => ({
    issuer: saved?.issuer ?? '',
    clientId: saved?.clientId ?? '',
    clientSecret: '',
    label: saved?.label ?? t('signOn.defaultLabel'),
    domains: saved?.domains.join(', ') ?? '',
    newAccountRole: saved?.newAccountRole ?? 'none',
  });
  const { field, register, reset, formState, submit, busy, failure } = useSubmitForm({
    schema: formSchema,
    defaultValues: valuesOf(provider),
    serverFields: ['issuer', 'clientSecret'],
    send: (body) => api('PUT /tenant/sign-on', { body }),
    onSent: (saved): Promise<unknown> => {
      reset(valuesOf(saved.provider));
      toast(t('signOn.saved'));
      return written();
    },
  });

  return (
    <form noValidate className="space-y-4" onSubmit={submit}>
      <TextField
        {...field('issuer')}
        {...VERBATIM}
        type="url"
        label={t('signOn.issuer')}
        hint={t('signOn.issuerHint')}
      />
      <FieldGrid>
        <TextField {...field('clientId')} {...VERBATIM} label={t('signOn.clientId')} />
        <TextField
          {...field('clientSecret')}
          type="password"
          autoComplete="new-password"
          label={t('signOn.clientSecret')}
          hint={provider && t('signOn.secretKept')}
        />
      </FieldGrid>
      <TextField {...field('label')} label={t('signOn.label')} />
      <TextField
        {...field('domains')}
        {...VERBATIM}
        optional
        label={t('signOn.domains')}
        hint={t('signOn.domainsHint')}
      />
      <FieldGroup
        name="newAccountRole"
        label={t('signOn.newcomers')}
        hint={t('signOn.newcomersHint')}
      >
        {NEWCOMERS.map((role) => (
          <Checkbox
            key={role}
            type="radio"
            value={role}
            label={t(`signOn.newcomer.${role}`)}
            {...register('newAccountRole')}
          />
        ))}
      </FieldGroup>
      {/* The bar is on a card here. */}
      <div className="contents *:bg-white">
        <SaveBar unsaved={formState.isDirty} busy={busy} error={failure} />
      </div>
    </form>
  );
}
