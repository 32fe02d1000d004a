import { MATCHING_OF, AUDIENCES, isIdentifier } from '@reunion/contracts';
import { Checkbox, SelectField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PropertyProps } from './property-props.ts';

interface ExposureSettingsProps extends PropertyProps {
  staffOnly: boolean;
  ofPerson: boolean;
}

/** Who sees the answer, and what search and matching do with it. */
export function ExposureSettings({
  property,
  change,
  field,
  staffOnly,
  ofPerson,
}: ExposureSettingsProps): ReactNode {
  const { t } = useTranslation('categories');
  const { type, visibility, searchable, matching } = property;
  const audiences = AUDIENCES.filter((one) => !staffOnly || one === 'staff' || one === visibility);
  const parts = [...new Set([...MATCHING_OF[type], matching])];
  const isProse = searchable && (type === 'text' || type === 'longText');
  const lookedUp = searchable && isIdentifier(property) && visibility !== 'public' && !ofPerson;

  return (
    <>
      <SelectField
        {...field('visibility')}
        label={t('property.visibility')}
        hint={t('property.visibilityHint')}
        value={visibility}
        onChange={({ target }) =>
          change({ visibility: audiences[target.selectedIndex] ?? visibility })
        }
      >
        {audiences.map((audience) => (
          <option key={audience} value={audience}>
            {t(`visibility.${audience}`)}
          </option>
        ))}
      </SelectField>
      {type !== 'boolean' && (
        <div>
          <Checkbox
            label={t('property.searchable')}
            checked={searchable}
            onChange={({ target }) => change({ searchable: target.checked })}
          />
          {lookedUp && <p className="text-sm text-muted">{t('property.lookedUp')}</p>}
        </div>
      )}
      <SelectField
        {...field('matching')}
        label={t('property.matching')}
        hint={t(`matchingHint.${matching ?? (isProse ? 'description' : 'none')}`)}
        value={matching ?? 'none'}
        onChange={({ target }) => change({ matching: parts[target.selectedIndex] })}
      >
        {parts.map((part) => (
          <option key={part ?? 'none'} value={part ?? 'none'}>
            {t(`matching.${part ?? 'none'}`)}
          </option>
        ))}
      </SelectField>
    </>
  );
}
