import { useViewer } from '@reunion/plugin-sdk/web';
import { TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DraftForm } from '../drafts/use-draft-form.ts';

export function SenderFields({
  field,
}: Pick<DraftForm<'name' | 'email' | 'phone', unknown>, 'field'>): ReactNode {
  const { t } = useTranslation('conversations');
  const { user } = useViewer();
  return (
    <>
      <TextField
        {...field('name')}
        label={t('tip.name')}
        optional
        autoComplete="name"
        maxLength={200}
      />
      {!user && (
        <TextField
          {...field('email')}
          label={t('tip.email')}
          hint={t('tip.emailHint')}
          optional
          type="email"
          autoComplete="email"
        />
      )}
      <TextField
        {...field('phone')}
        label={t('tip.phone')}
        hint={t('tip.phoneHint')}
        optional
        type="tel"
        autoComplete="tel"
        maxLength={40}
      />
    </>
  );
}
