import { phoneCodeSchema } from '@reunion/contracts/account-contacts';
import { api } from '@reunion/plugin-sdk/web';
import { Button, TextField } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountFailure } from './account-failure.tsx';
import { NameFields } from './name-fields.tsx';
import { useAskForCode } from './pending-code.ts';

export function PhoneSignUpForm(): ReactNode {
  const { t } = useTranslation(['accounts', 'ui']);
  const { field, submit, busy, failure } = useSubmitForm({
    schema: phoneCodeSchema,
    defaultValues: { phone: '', firstName: '', lastName: '' },
    serverFields: ['phone'],
    send: (body) => api('POST /phone-codes', { body }),
    onSent: useAskForCode(),
  });

  return (
    <form noValidate className="space-y-5" onSubmit={submit}>
      <TextField {...field('phone')} label={t('account.phone')} type="tel" autoComplete="tel" />
      <div className="grid gap-5 sm:grid-cols-2">
        <NameFields field={(name) => ({ ...field(name), optional: true })} />
      </div>
      <AccountFailure error={failure} />
      <Button type="submit" className="w-full" busy={busy}>
        {t(busy ? 'ui:loading' : 'account.textCode')}
      </Button>
    </form>
  );
}
