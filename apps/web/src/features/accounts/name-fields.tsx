import { TextField } from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface NameFieldsProps {
  field: (name: 'firstName' | 'lastName') => Omit<ComponentProps<typeof TextField>, 'label'>;
}

/** A person's own two names, as two cells of the form's grid. */
export function NameFields({ field }: NameFieldsProps): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <>
      <TextField {...field('firstName')} label={t('account.firstName')} autoComplete="given-name" />
      <TextField {...field('lastName')} label={t('account.lastName')} autoComplete="family-name" />
    </>
  );
}
