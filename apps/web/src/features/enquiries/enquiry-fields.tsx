import { Checkbox, FieldGrid, FormSection, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { OfficeFields } from '../report-form/office-fields.tsx';
import { PropertyFields } from '../report-form/property-fields.tsx';
import { type FieldsProps, WhenAndWhere } from '../report-form/report-fields.tsx';

/** In the order of a call: what, when and where, and who is asking. */
export function EnquiryFields({ form, rules }: FieldsProps): ReactNode {
  const { t } = useTranslation(['enquiries', 'report-form', 'app']);
  const audience = useController({ control: form.control, name: 'report.audience' }).field;
  const isPublic = audience.value !== 'staff';

  return (
    <>
      <FormSection title={t('what')}>
        <PropertyFields form={form} rules={rules} />
        <WhenAndWhere form={form} rules={rules} foldsPlace />
      </FormSection>
      <FormSection title={t('caller')}>
        <FieldGrid>
          <TextField {...form.field('report.contact.name')} label={t('name')} autoComplete="off" />
          <TextField
            {...form.field('report.contact.phone')}
            label={t('app:report.phone')}
            type="tel"
            autoComplete="off"
          />
          <TextField
            {...form.field('report.contact.email')}
            label={t('report-form:form.email')}
            hint={t('emailHint')}
            type="email"
            autoComplete="off"
          />
        </FieldGrid>
        <OfficeFields form={form} rules={rules} />
        <div>
          <Checkbox
            label={t('publish')}
            checked={isPublic}
            onChange={({ target }) => audience.onChange(target.checked ? 'public' : 'staff')}
          />
          <p className="text-sm text-muted">{t(isPublic ? 'publicHint' : 'privateHint')}</p>
        </div>
      </FormSection>
    </>
  );
}
