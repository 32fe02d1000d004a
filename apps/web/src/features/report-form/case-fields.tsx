import { conditionSchema, type Consent } from '@reunion/contracts';
import { FieldGrid, FieldGroup, FormSection, SelectField, TextField } from '@reunion/ui';
import type { ChangeEvent, ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { ReportFormState } from './form-values.ts';

interface CaseFieldProps {
  form: ReportFormState;
}

export function TimeField({ form }: CaseFieldProps): ReactNode {
  const { t } = useTranslation('report-form');
  const name = 'report.occurredTime';
  const { value, onChange } = useController({ control: form.control, name }).field;
  return (
    <TextField
      name={name}
      label={t('case.time')}
      optional
      error={form.errorOf(name)}
      type="time"
      value={value ?? ''}
      onChange={({ target }) => {
        onChange(target.value || null);
        form.clearErrors(name);
      }}
    />
  );
}

export function ConsentFields({ form }: CaseFieldProps): ReactNode {
  const { t } = useTranslation('report-form');
  const name = 'report.consent';
  const { value, onChange } = useController({ control: form.control, name }).field;
  const consent = value ?? { name: '', relationship: '' };

  const field = (part: keyof Consent) => ({
    name: `${name}.${part}`,
    label: t(`case.consent.${part}`),
    error: form.errorOf(`${name}.${part}`),
    autoComplete: 'off',
    value: consent[part],
    onChange({ target }: ChangeEvent<HTMLInputElement>) {
      const next = { ...consent, [part]: target.value };
      onChange(next.name || next.relationship ? next : null);
      form.clearErrors(name);
    },
  });

  return (
    <FieldGroup name={name} label={t('case.consent.title')} hint={t('case.consent.hint')} optional>
      <div className="[&_label]:font-normal">
        <FieldGrid>
          <TextField {...field('name')} />
          <TextField {...field('relationship')} />
        </FieldGrid>
      </div>
    </FieldGroup>
  );
}

/** For staff: how a found person is, and who has them. */
export function CareFields({ form }: CaseFieldProps): ReactNode {
  const { t } = useTranslation(['report-form', 'standing']);
  const name = 'report.condition';
  const { value, onChange } = useController({ control: form.control, name }).field;
  return (
    <FormSection title={t('case.care')}>
      <FieldGrid>
        <SelectField
          name={name}
          label={t('standing:record.condition')}
          hint={t(value === 'deceased' ? 'case.deceasedHint' : 'case.conditionHint')}
          optional
          value={value ?? ''}
          onChange={({ target }) => onChange(target.value || null)}
        >
          <option value="">{t('form.choose')}</option>
          {conditionSchema.options.map((condition) => (
            <option key={condition} value={condition}>
              {t(`standing:condition.${condition}`)}
            </option>
          ))}
        </SelectField>
        <TextField
          {...form.field('report.facility')}
          label={t('standing:record.facility')}
          hint={t('case.facilityHint')}
          optional
          maxLength={200}
        />
      </FieldGrid>
    </FormSection>
  );
}
