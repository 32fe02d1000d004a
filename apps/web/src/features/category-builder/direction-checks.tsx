import type { Direction } from '@reunion/contracts';
import { Checkbox, FieldGroup, type FieldProps } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIRECTIONS } from '../reports/vocabulary.ts';

interface DirectionChecksProps extends FieldProps {
  value: Direction[];
  onChange: (directions: Direction[]) => void;
}

/** Whether a rule holds for lost reports, for found ones, or for both. */
export function DirectionChecks({ value, onChange, ...field }: DirectionChecksProps): ReactNode {
  const { t } = useTranslation('categories');
  return (
    <FieldGroup {...field}>
      <div className="-mt-2 flex flex-wrap gap-x-6">
        {DIRECTIONS.map((direction) => (
          <Checkbox
            key={direction}
            label={t(`when.${direction}`)}
            checked={value.includes(direction)}
            onChange={({ target }) =>
              onChange(
                DIRECTIONS.filter((one) =>
                  one === direction ? target.checked : value.includes(one),
                ),
              )
            }
          />
        ))}
      </div>
    </FieldGroup>
  );
}
