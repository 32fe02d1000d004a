import { isReviewed, type ReportRules } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { FieldGrid, FormSection, Notice, TextArea, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CareFields, ConsentFields, TimeField } from './case-fields.tsx';
import { asksCondition, asksConsent } from './case-values.ts';
import { ContactFields } from './contact-fields.tsx';
import type { ReportFormState } from './form-values.ts';
import { OfficeFields } from './office-fields.tsx';
import { PhotoField } from './photo-field.tsx';
import { PlaceFields } from './place-fields.tsx';
import { PropertyFields } from './property-fields.tsx';

export interface FieldsProps {
  form: ReportFormState;
  rules: ReportRules;
  /** Goes below the photos. */
  children?: ReactNode;
}

function About({ form, rules, children }: FieldsProps): ReactNode {
  return (
    <>
      <PhotoField form={form} rules={rules} />
      {children}
      <PropertyFields form={form} rules={rules} />
    </>
  );
}

export function WhenAndWhere({
  form,
  rules,
  foldsPlace,
}: FieldsProps & { foldsPlace?: boolean }): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  return (
    <>
      <FieldGrid>
        <TextField
          {...form.field('report.occurredOn')}
          label={t(`app:report.date.${rules.direction}`, { context: rules.category.subject })}
          type="date"
          max={rules.today}
        />
        {rules.category.subject === 'person' && <TimeField form={form} />}
      </FieldGrid>
      <PlaceFields form={form} rules={rules} folded={foldsPlace} />
      <TextArea
        {...form.field('report.comment')}
        label={t('app:report.comment')}
        hint={t('form.commentHint')}
        optional
      />
    </>
  );
}

export function ReportFields(props: FieldsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const { form, rules } = props;
  const reviewed = isReviewed(usePortal(), rules) && !rules.byStaff && !rules.byGuest;
  return (
    <>
      {reviewed && <Notice>{t('form.reviewedFirst')}</Notice>}
      {rules.byGuest && <Notice>{t('guest.reviewedFirst')}</Notice>}
      <FormSection title={t(`form.about.${rules.category.subject}`)}>
        <About {...props} />
      </FormSection>
      {asksCondition(rules) && <CareFields form={form} />}
      <FormSection title={t('form.whenAndWhere')}>
        <WhenAndWhere {...props} />
        <OfficeFields form={form} rules={rules} />
      </FormSection>
      <ContactFields form={form} rules={rules}>
        {asksConsent(rules) && <ConsentFields form={form} />}
      </ContactFields>
    </>
  );
}

/** For a clerk's hundredth item: what seldom changes is folded away, with its value in view. */
export function QuickFields(props: FieldsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const { form, rules } = props;
  const place = useWatch({ control: form.control, name: 'report.place' })?.findLast(Boolean);
  const { occurredOn, place: placeError, comment } = form.formState.errors.report ?? {};
  return (
    <FormSection title={t(`form.about.${rules.category.subject}`)}>
      <About {...props} />
      <OfficeFields form={form} rules={rules} />
      <details open={Boolean(occurredOn ?? placeError ?? comment) || undefined}>
        <summary className="cursor-pointer py-2 font-semibold">
          {t('form.whenAndWhere')}
          {place && <span className="font-normal text-muted"> · {place}</span>}
        </summary>
        <div className="space-y-3">
          <WhenAndWhere {...props} />
        </div>
      </details>
    </FormSection>
  );
}
