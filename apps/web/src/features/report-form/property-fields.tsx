import {
  isBlank,
  isPrivateDetail,
  needsProperty,
  type PropertyDefinition,
  type ReportRules,
} from '@reunion/contracts';
import { FieldGrid } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { ReportFormState } from './form-values.ts';
import { PropertyField } from './property-field.tsx';

interface PropertyFieldsProps {
  form: ReportFormState;
  rules: ReportRules;
}

function PrivateDetails({
  details,
  ...props
}: PropertyFieldsProps & { details: PropertyDefinition[] }): ReactNode {
  const { t } = useTranslation('report-form');
  const { form, rules } = props;
  const values = useWatch({ control: form.control, name: 'report.properties' }) ?? {};
  const [open, setOpen] = useState(() => details.some(({ key }) => !isBlank(values[key])));
  if (!open && details.some(({ key }) => form.errorOf(`report.properties.${key}`))) setOpen(true);

  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="cursor-pointer py-2.5 font-semibold dense:py-2">
        {t(rules.byStaff ? 'private.titleForStaff' : 'private.title')}
      </summary>
      <div className="border-l-2 border-line pl-3">
        <p className="mb-3 text-sm text-muted">{t(`private.hint.${rules.direction}`)}</p>
        <FieldGrid>
          {details.map((definition) => (
            <PropertyField key={definition.key} {...props} definition={definition} underHeading />
          ))}
        </FieldGrid>
      </div>
    </details>
  );
}

/** The private details are folded away, unless the portal requires them. */
export function PropertyFields(props: PropertyFieldsProps): ReactNode {
  const { rules } = props;
  const { properties } = rules.category;
  const details = properties.filter((one) => isPrivateDetail(one) && !needsProperty(rules, one));
  return (
    <>
      <FieldGrid>
        {properties
          .filter((definition) => !details.includes(definition))
          .map((definition) => (
            <PropertyField key={definition.key} {...props} definition={definition} />
          ))}
      </FieldGrid>
      {details.length > 0 && <PrivateDetails {...props} details={details} />}
    </>
  );
}
