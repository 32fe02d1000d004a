import type { SettingField } from '@reunion/contracts';
import { Checkbox, SelectField, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from './setting-entries.ts';

interface SettingInputProps {
  field: SettingField;
  entry: Entry;
  error: string | undefined;
  onChange: (entry: Entry) => void;
}

export function SettingInput({ field, entry, error, onChange }: SettingInputProps): ReactNode {
  const { t } = useTranslation('plugins');
  const { key, type, label, hint, required, isSet, options } = field;
  const name = `settings.${key}`;
  const control = {
    name,
    label,
    hint,
    error,
    optional: !required && !isSet,
    value: String(entry ?? ''),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };

  if (type === 'boolean') {
    return (
      <div>
        <Checkbox
          id={name}
          label={label}
          checked={entry === true}
          aria-describedby={`${name}-hint`}
          onChange={({ target }) => onChange(target.checked)}
        />
        <p
          id={`${name}-hint`}
          className={error ? 'font-semibold text-danger' : 'text-sm text-muted'}
        >
          {error ?? hint}
        </p>
      </div>
    );
  }
  if (type === 'select') {
    return (
      <SelectField {...control}>
        {!isSet && <option value="">{t('choose')}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </SelectField>
    );
  }
  if (type !== 'secret') {
    return <TextField {...control} inputMode={type === 'number' ? 'decimal' : 'text'} />;
  }
  return (
    <div>
      <TextField
        {...control}
        type="password"
        autoComplete="new-password"
        hint={`${hint} ${t(isSet ? 'secret.kept' : 'secret.hidden')}`}
      />
      {isSet && !required && (
        <Checkbox
          label={t('secret.remove', { label })}
          checked={entry === null}
          onChange={({ target }) => onChange(target.checked ? null : '')}
        />
      )}
    </div>
  );
}
