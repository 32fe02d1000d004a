import type { ReportRules } from '@reunion/contracts';
import { FieldGrid } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { OfficeSelect } from '../offices/office-select.tsx';
import { ShelfField } from '../offices/shelf-field.tsx';
import { useOffices } from '../offices/use-offices.ts';
import { asksKeptAt, type ReportFormState } from './form-values.ts';

interface OfficeFieldsProps {
  form: ReportFormState;
  rules: ReportRules;
}

function Fields({ form, rules }: OfficeFieldsProps): ReactNode {
  const { t } = useTranslation('report-form');
  const { value: officeId = null, onChange } = useController({
    control: form.control,
    name: 'report.officeId',
  }).field;
  const hasOffices = useOffices().length > 0;
  const isKept = asksKeptAt(rules);

  function choose(chosen: string | null): void {
    // A shelf that the form began with is one of the other office's.
    const began = form.formState.defaultValues?.report;
    if (isKept && began?.officeId && form.getValues('report.keptAt') === began.keptAt)
      form.setValue('report.keptAt', '');
    form.clearErrors('report.officeId');
    onChange(chosen);
  }

  if (!hasOffices && !isKept) return null;
  // One tree with offices and without, so that their arrival does not take the focus away.
  return (
    <div className={hasOffices ? undefined : '*:grid-cols-1'}>
      <FieldGrid>
        <OfficeSelect
          name="report.officeId"
          error={form.errorOf('report.officeId')}
          value={officeId}
          onChange={choose}
        />
        {isKept && (
          <ShelfField
            {...form.field('report.keptAt')}
            officeId={officeId}
            label={t('form.keptAt')}
            hint={t('form.keptAtHint')}
            optional
          />
        )}
      </FieldGrid>
    </div>
  );
}

/** For staff: the office, and the shelf of a found thing. What is inside a bag has the bag's. */
export function OfficeFields(props: OfficeFieldsProps): ReactNode {
  const { form, rules } = props;
  const asked = rules.byStaff && rules.category.subject !== 'person';
  return asked && !form.getValues('report.containerId') && <Fields {...props} />;
}
