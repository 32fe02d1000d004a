import { TextField } from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The present password, by which someone who is signed in shows that the account is theirs. */
export function PasswordProofField(
  field: Omit<ComponentProps<typeof TextField>, 'label'>,
): ReactNode {
  const { t } = useTranslation(['people', 'accounts']);
  return (
    <TextField
      {...field}
      id="proof-password"
      label={t('accounts:account.password')}
      hint={t('twoStep.proofHint')}
      type="password"
      autoComplete="current-password"
    />
  );
}
