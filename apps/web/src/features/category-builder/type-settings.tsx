import { hasOptions } from '@reunion/contracts';
import { Checkbox, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OptionList } from './option-list.tsx';
import type { PropertyProps } from './property-props.ts';

/** The settings that only some types have. */
export function TypeSettings({ property, change, field }: PropertyProps): ReactNode {
  const { t } = useTranslation('categories');
  const flag = (name: 'whole' | 'past'): ReactNode => (
    <Checkbox
      label={t(`property.${name}`)}
      checked={property[name] ?? false}
      onChange={({ target }) => change({ [name]: target.checked || undefined })}
    />
  );

  if (hasOptions(property.type)) {
    return (
      <OptionList
        {...field('options')}
        options={property.options}
        onChange={(options) => change({ options })}
      />
    );
  }
  if (property.type === 'date') return flag('past');
  if (property.type !== 'number') return null;

  return (
    <div>
      <div className="grid grid-cols-2 gap-3">
        {(['min', 'max'] as const).map((end) => (
          <TextField
            key={end}
            {...field(end)}
            label={t(`property.${end}`)}
            optional
            type="number"
            step="any"
            defaultValue={property[end]}
            onChange={({ target }) =>
              change({ [end]: target.value ? target.valueAsNumber : undefined })
            }
          />
        ))}
      </div>
      {flag('whole')}
    </div>
  );
}
