import { publicPlaceDepth, type ReportRules } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { FieldGroup, useLabelText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { PlacePicker } from '../places/place-picker.tsx';
import type { ReportFormState } from './form-values.ts';

interface PlaceFieldsProps {
  form: ReportFormState;
  rules: ReportRules;
  folded?: boolean;
}

export function PlaceFields({ form, rules, folded }: PlaceFieldsProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  const labelText = useLabelText();
  const portal = usePortal();
  const { value, onChange } = useController({ control: form.control, name: 'report.place' }).field;
  const { category, direction, placeLevels, byStaff } = rules;
  const allNeeded = !byStaff && category.fullPlaceRequired.includes(direction);
  const firstPrivateLevel =
    category.subject === 'person' && direction === 'found' && placeLevels[publicPlaceDepth(portal)];

  return (
    <FieldGroup
      name="report.place"
      label={t(`app:report.place.${direction}`, { context: category.subject })}
      error={form.errorOf('report.place')}
      hint={
        <>
          {t(allNeeded ? 'form.placeComplete' : 'form.placePartial')}{' '}
          {firstPrivateLevel && t('form.placePrivate', { level: labelText(firstPrivateLevel) })}
        </>
      }
    >
      <PlacePicker
        name="report.place"
        folded={folded}
        value={value ?? []}
        errorOf={(level) => form.errorOf(`report.place.${level}`)}
        onChange={(place) => {
          onChange(place);
          form.clearErrors('report.place');
        }}
      />
    </FieldGroup>
  );
}
