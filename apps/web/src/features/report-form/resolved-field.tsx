import type { Direction } from '@reunion/contracts';
import { Checkbox, FieldGrid, FormSection, SelectField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface ResolvedFieldProps {
  direction: Direction;
  resolved: boolean;
  onChange: (resolved: boolean) => void;
}

export function ResolvedField({ direction, resolved, onChange }: ResolvedFieldProps): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  return (
    <FormSection title={t('edit.outcome')}>
      {direction === 'lost' ? (
        <FieldGrid>
          <SelectField
            name="resolved"
            label={t('edit.found')}
            value={String(resolved)}
            onChange={({ target }) => onChange(target.value === 'true')}
          >
            <option value="false">{t('app:no')}</option>
            <option value="true">{t('app:yes')}</option>
          </SelectField>
        </FieldGrid>
      ) : (
        <Checkbox
          label={t('edit.returned')}
          checked={resolved}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
    </FormSection>
  );
}
