import { INVITATION_DAYS, newInvitationSchema } from '@reunion/contracts';
import { LANGUAGE_NAMES, offeredLanguages } from '@reunion/contracts/languages';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { ActionDialog, SelectField, TextField, toast } from '@reunion/ui';
import { useSubmitForm } from '@reunion/ui/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUsersWritten } from '../users/queries.ts';
import { RoleChoice } from '../users/role-choice.tsx';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['people', 'admin']);
  const portal = usePortal();
  const languages = offeredLanguages(portal);
  const written = useUsersWritten();
  const { field, watch, setValue, submit, busy, failure } = useSubmitForm({
    schema: newInvitationSchema,
    defaultValues: { email: '', role: 'staff', language: portal.language },
    serverFields: ['email'],
    send: (body) => api('POST /invitations', { body }),
    onSent({ email }) {
      toast(t('invitations.sent', { email }));
      written();
      onClose();
    },
  });

  return (
    <ActionDialog
      title={t('invitations.invite')}
      action={t('invitations.send')}
      busy={busy}
      error={failure}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        {...field('email')}
        label={t('admin:columns.email')}
        hint={t('invitations.emailHint', { days: INVITATION_DAYS })}
        type="email"
        autoComplete="off"
      />
      <RoleChoice
        label={t('admin:columns.role')}
        role={watch('role')}
        onChange={(role) => setValue('role', role)}
      />
      {languages.length > 1 && (
        <SelectField {...field('language')} label={t('invitations.language')}>
          {languages.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGE_NAMES[code]}
            </option>
          ))}
        </SelectField>
      )}
    </ActionDialog>
  );
}
