import { type FieldProps, SelectField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOffices } from './use-offices.ts';

interface OfficeSelectProps extends Omit<FieldProps, 'label'> {
  label?: string;
  value: string | null;
  /** Leaves out "No office", unless that is the value. */
  required?: boolean;
  onChange: (officeId: string | null) => void;
}

/** Offers the open offices. Shows nothing in a portal without offices. */
export function OfficeSelect({
  value,
  required,
  onChange,
  ...field
}: OfficeSelectProps): ReactNode {
  const { t } = useTranslation('offices');
  const offices = useOffices().filter(({ id, closed }) => !closed || id === value);
  if (offices.length === 0) return null;
  return (
    <SelectField
      label={t('office')}
      {...field}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
    >
      {(!required || !value) && <option value="">{t('none')}</option>}
      {offices.map(({ id, name, closed }) => (
        <option key={id} value={id}>
          {closed ? t('closed', { name }) : name}
        </option>
      ))}
    </SelectField>
  );
}
