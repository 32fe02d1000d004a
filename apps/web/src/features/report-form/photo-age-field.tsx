import { SelectField } from '@reunion/ui';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

const AGES = Array.from({ length: 131 }, (_, age) => age);

interface PhotoAgeFieldProps {
  photoName: string;
  value: number | null;
  onChange: (age: number | null) => void;
}

/** A list, so that a detail which few need can never be the error that holds a report back. */
export function PhotoAgeField({ photoName, value, onChange }: PhotoAgeFieldProps): ReactNode {
  const { t } = useTranslation('report-form');
  const label = t('photoAge.label');
  return (
    <div className="mt-1.5 [&_label]:text-sm [&_label]:font-normal">
      <SelectField
        name={useId()}
        label={label}
        aria-label={`${photoName}: ${label}`}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value ? Number(target.value) : null)}
      >
        <option value="">{t('photoAge.none')}</option>
        {AGES.map((age) => (
          <option key={age} value={age}>
            {age || t('photoAge.baby')}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
