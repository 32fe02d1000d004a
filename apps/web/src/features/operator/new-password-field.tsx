import { MIN_PASSWORD_LENGTH } from '@reunion/contracts/limits';
import { Checkbox, TextField } from '@reunion/ui';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

/** It is asked for once, and can be shown to check it. */
export function NewPasswordField(
  field: Omit<ComponentProps<typeof TextField>, 'label'>,
): ReactNode {
  const { t } = useTranslation('operator');
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextField
        {...field}
        label={t('fields.password')}
        hint={t('fields.passwordHint', { min: MIN_PASSWORD_LENGTH })}
        type={shown ? 'text' : 'password'}
        autoComplete="new-password"
        spellCheck={false}
      />
      <Checkbox label={t('fields.show')} checked={shown} onChange={() => setShown(!shown)} />
    </div>
  );
}
