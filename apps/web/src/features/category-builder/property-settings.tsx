import {
  hasOptions,
  PROPERTY_TYPES,
  type PropertyDefinition,
  safeguardOf,
  SAFEGUARDS,
  type Subject,
} from '@reunion/contracts';
import { Button, Checkbox, FieldGrid, Notice, SelectField, TextField } from '@reunion/ui';
import { Archive, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DirectionChecks } from './direction-checks.tsx';
import { ExposureSettings } from './exposure-settings.tsx';
import type { PropertyProps } from './property-props.ts';
import { retype } from './retype.ts';
import { type Translatable, TranslationFields } from './translation-fields.tsx';
import { TypeSettings } from './type-settings.tsx';

function textsOf({ property, change }: PropertyProps): Translatable[] {
  const options = hasOptions(property.type) ? property.options : [];
  const ofOptions = options.map((option, index): Translatable => ({
    ...option,
    onChange: (translations) =>
      change({ options: options.with(index, { ...option, translations }) }),
  }));
  const own: Translatable = { ...property, onChange: (translations) => change({ translations }) };
  return [own, ...ofOptions].filter(({ label }) => label.trim());
}

interface PropertySettingsProps extends PropertyProps {
  subject: Subject;
  /** Unset for a new property. */
  saved: PropertyDefinition | undefined;
  onRemove: () => void;
}

export function PropertySettings({
  subject,
  saved,
  onRemove,
  ...props
}: PropertySettingsProps): ReactNode {
  const { t } = useTranslation('categories');
  const { property, change, field } = props;
  const { key = '', type, required } = property;
  const safeguard = safeguardOf(subject, { ...property, key });
  const { staffOnly = false, removable = true } = safeguard ? SAFEGUARDS[safeguard] : {};

  return (
    <div className="space-y-4 px-4 pt-1 pb-4">
      {safeguard && <Notice>{t(`safeguards.${safeguard}`)}</Notice>}
      <FieldGrid>
        <TextField
          {...field('label')}
          label={t('property.label')}
          maxLength={80}
          autoComplete="off"
          value={property.label}
          onChange={({ target }) => change({ label: target.value })}
        />
        <SelectField
          {...field('type')}
          label={t('property.type')}
          value={type}
          disabled={!removable || key === 'documentNumber'}
          onChange={({ target }) =>
            change(retype(property, saved, PROPERTY_TYPES[target.selectedIndex] ?? type))
          }
        >
          {PROPERTY_TYPES.map((one) => (
            <option key={one} value={one}>
              {t(`types.${one}`)}
            </option>
          ))}
        </SelectField>
      </FieldGrid>
      <TypeSettings {...props} />
      <div>
        <DirectionChecks
          {...field('required')}
          label={t('property.required')}
          value={required}
          onChange={(directions) => change({ required: directions })}
        />
        {required.length > 0 && (
          <Checkbox
            label={t('property.staffExempt')}
            checked={property.staffExempt ?? false}
            onChange={({ target }) => change({ staffExempt: target.checked || undefined })}
          />
        )}
      </div>
      <ExposureSettings {...props} staffOnly={staffOnly} ofPerson={subject === 'person'} />
      <TranslationFields {...field('translations')} texts={textsOf(props)} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        {removable && (
          <Button variant="secondary" size="small" icon={key ? Archive : Trash2} onClick={onRemove}>
            {t(key ? 'property.archive' : 'property.discard')}
          </Button>
        )}
        {key && (
          <p className="text-sm text-muted">
            {t('property.key')} <code>{key}</code>
          </p>
        )}
      </div>
    </div>
  );
}
