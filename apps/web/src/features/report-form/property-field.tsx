import {
  isAge,
  isBirthDate,
  needsProperty,
  type PropertyDefinition,
  type ReportRules,
} from '@reunion/contracts';
import {
  Checkbox,
  FieldGroup,
  type FieldProps,
  SelectField,
  TextArea,
  TextField,
} from '@reunion/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { PrivacyNote } from '../reports/privacy-note.tsx';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { AgeField, BirthDateField } from './age-fields.tsx';
import type { ReportFormState } from './form-values.ts';

function inputProps(definition: PropertyDefinition, today: string): ComponentProps<'input'> {
  switch (definition.type) {
    case 'number':
      // Number pads lack a minus sign, and number boxes drop a decimal comma without a word.
      if (definition.min === undefined || definition.min < 0) return {};
      if (!definition.whole) return { inputMode: 'decimal' };
      // Scrolling the page must not change the number under the pointer.
      return {
        type: 'number',
        inputMode: 'numeric',
        onWheel: ({ currentTarget }) => currentTarget.blur(),
      };
    case 'date':
      return { type: 'date', max: definition.past ? today : undefined };
    case 'phone':
      return { type: 'tel' };
    case 'email':
      return { type: 'email' };
    default:
      return { spellCheck: false };
  }
}

interface PropertyFieldProps {
  form: ReportFormState;
  rules: ReportRules;
  definition: PropertyDefinition;
  /** A heading above it says who sees it. */
  underHeading?: boolean;
}

export function PropertyField({
  form,
  rules,
  definition,
  underHeading,
}: PropertyFieldProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  const wording = useCategoryWording();
  const { key, visibility, options = [] } = definition;
  const name = `report.properties.${key}` as const;
  const { value, onChange } = useController({ control: form.control, name }).field;

  function change(next: string | boolean | string[]): void {
    onChange(next);
    form.clearErrors(name);
  }

  const neededAsName =
    definition.matching === 'name' && rules.category.nameRequired.includes(rules.direction);
  const field: FieldProps = {
    name,
    label: wording.label(definition),
    error: form.errorOf(name),
    hint: visibility !== 'public' && !underHeading && <PrivacyNote audience={visibility} />,
    optional: !neededAsName && !needsProperty(rules, definition),
  };
  const text = {
    value: typeof value === 'string' || typeof value === 'number' ? value : '',
    onChange: ({ target }: { target: { value: string } }) => change(target.value),
  };

  const rough = { field, definition, locality: rules, value: String(text.value), onChange: change };
  if (isAge(definition)) return <AgeField {...rough} />;
  if (isBirthDate(definition)) return <BirthDateField {...rough} />;

  switch (definition.type) {
    case 'longText':
      return (
        <div className="sm:col-span-2">
          <TextArea {...field} {...text} rows={2} />
        </div>
      );
    case 'select':
      return (
        <SelectField {...field} {...text}>
          <option value="">{t('form.choose')}</option>
          {options.map((option) => (
            <option key={option} value={option}>
              {wording.value(definition, option)}
            </option>
          ))}
        </SelectField>
      );
    case 'boolean':
      // Not a checkbox, which could not tell "no" from "I don't know".
      return (
        <SelectField
          {...field}
          value={typeof value === 'boolean' ? String(value) : ''}
          onChange={({ target }) => change(target.value && target.value === 'true')}
        >
          <option value="">{t('form.choose')}</option>
          <option value="true">{t('app:yes')}</option>
          <option value="false">{t('app:no')}</option>
        </SelectField>
      );
    case 'multiSelect': {
      const chosen = options.filter((option) => Array.isArray(value) && value.includes(option));
      return (
        <FieldGroup {...field}>
          {options.map((option) => (
            <Checkbox
              key={option}
              label={wording.value(definition, option)}
              checked={chosen.includes(option)}
              onChange={({ target }) =>
                change(
                  target.checked ? [...chosen, option] : chosen.filter((other) => other !== option),
                )
              }
            />
          ))}
        </FieldGroup>
      );
    }
    default:
      // Autofill would put the reporter's own name where the missing person's belongs.
      return (
        <TextField
          {...field}
          {...text}
          {...inputProps(definition, rules.today)}
          autoComplete="off"
        />
      );
  }
}
