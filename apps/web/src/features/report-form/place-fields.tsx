import type { ReportRules } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { FieldGroup, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportFormState } from './form-values.ts';

interface PlaceFieldsProps {
  form: ReportFormState;
  rules: ReportRules;
}

export function PlaceFields({ form, rules }: PlaceFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { publicPlaceDepth } = usePortal();
  const { category, direction, placeLevels, byStaff } = rules;
  const allNeeded = !byStaff && category.fullPlaceRequired.includes(direction);
  const firstPrivateLevel =
    category.subject === 'person' && direction === 'found' && placeLevels[publicPlaceDepth];

  return (
    <FieldGroup
      name="report.place"
      label={t(`report.place.${direction}`)}
      error={form.errorOf('report.place')}
      hint={
        <>
          {t(allNeeded ? 'form.placeComplete' : 'form.placePartial')}{' '}
          {firstPrivateLevel && t('form.placePrivate', { level: firstPrivateLevel })}
        </>
      }
    >
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3 [&_label]:font-normal">
        {placeLevels.map((label, level) => (
          <TextField
            key={level}
            {...form.field(`report.place.${level}`)}
            label={label}
            onInput={() => form.clearErrors('report.place')}
          />
        ))}
      </div>
    </FieldGroup>
  );
}
