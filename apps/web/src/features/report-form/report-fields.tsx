import { isReviewed, type ReportRules } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Notice, TextArea, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactFields } from './contact-fields.tsx';
import { FieldGrid, FormSection } from './form-section.tsx';
import { asksKeptAt, type ReportFormState } from './form-values.ts';
import { PhotoField } from './photo-field.tsx';
import { PlaceFields } from './place-fields.tsx';
import { PropertyField } from './property-field.tsx';

interface ReportFieldsProps {
  form: ReportFormState;
  rules: ReportRules;
}

export function ReportFields({ form, rules }: ReportFieldsProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  const { category, direction } = rules;
  const reviewed = isReviewed(usePortal(), rules) && !rules.byStaff;
  return (
    <>
      {reviewed && <Notice>{t('form.reviewedFirst')}</Notice>}
      <FormSection title={t(`form.about.${category.subject}`)}>
        <PhotoField form={form} rules={rules} />
        <FieldGrid>
          {category.properties.map((definition) => (
            <PropertyField key={definition.key} form={form} rules={rules} definition={definition} />
          ))}
        </FieldGrid>
      </FormSection>
      <FormSection title={t('form.whenAndWhere')}>
        <FieldGrid>
          <TextField
            {...form.field('report.occurredOn')}
            label={t(`app:report.date.${direction}`)}
            type="date"
            max={rules.today}
          />
        </FieldGrid>
        <PlaceFields form={form} rules={rules} />
        <TextArea
          {...form.field('report.comment')}
          label={t('app:report.comment')}
          hint={t('form.commentHint')}
          optional
        />
        {asksKeptAt(rules) && (
          <TextField
            {...form.field('report.keptAt')}
            label={t('form.keptAt')}
            hint={t('form.keptAtHint')}
            optional
            autoComplete="off"
          />
        )}
      </FormSection>
      <ContactFields form={form} byStaff={rules.byStaff} />
    </>
  );
}
