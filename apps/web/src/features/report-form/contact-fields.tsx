import type { ReportRules } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Checkbox, FieldGrid, FormSection, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportFormState } from './form-values.ts';

interface ContactFieldsProps {
  form: ReportFormState;
  rules: ReportRules;
  /** Goes at the end of the section. */
  children?: ReactNode;
}

export function ContactFields({
  form,
  rules: { byStaff, byGuest },
  children,
}: ContactFieldsProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  const onlyNumber = useViewer().user?.email === '';
  // An address that the report has already must stay in reach, to change or remove.
  const asksEmail = !onlyNumber || Boolean(form.formState.defaultValues?.report?.contact?.email);
  const ownHint = asksEmail ? 'form.contactHint' : 'form.contactHintNoEmail';
  // Staff type someone else's details, which the browser should neither offer nor remember.
  const own = (token: string): string => (byStaff ? 'off' : token);

  return (
    <FormSection title={t('form.contact')}>
      <p className="-mt-3 text-muted dense:-mt-2">
        {byGuest && `${t('guest.contactHint')} `}
        {t(byStaff ? 'form.contactHintStaff' : ownHint)}
      </p>
      <FieldGrid>
        <TextField
          {...form.field('report.contact.name')}
          label={t('app:report.contactName')}
          optional={byGuest || onlyNumber}
          autoComplete={own('name')}
        />
        <TextField
          {...form.field('report.contact.phone')}
          label={t('app:report.phone')}
          optional={!byGuest && asksEmail}
          type="tel"
          autoComplete={own('tel')}
        />
        {/* Only an import or a program gives a second number. Most people need no field for one. */}
        {form.getValues('report.contact.otherPhone') !== undefined && (
          <TextField
            {...form.field('report.contact.otherPhone')}
            label={t('app:report.otherPhone')}
            optional
            type="tel"
            autoComplete="off"
          />
        )}
      </FieldGrid>
      {asksEmail && (
        <div className="space-y-2">
          <TextField
            {...form.field('report.contact.email')}
            label={t('form.email')}
            type="email"
            autoComplete={own('email')}
          />
          <Checkbox
            {...form.register('report.contact.showEmail')}
            label={t(byStaff ? 'form.showTheirEmail' : 'form.showEmail')}
          />
        </div>
      )}
      {children}
    </FormSection>
  );
}
