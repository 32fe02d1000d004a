import { Button, FieldGroup, SelectField } from '@reunion/ui';
import { X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { countriesIn } from '../settings/countries.ts';

interface CountryListProps {
  codes: string[];
  /** Chosen in the list, and not yet added. */
  picked: string;
  error: string | undefined;
  onChange: (changes: { countries?: string[]; picked?: string }) => void;
}

/** Adding takes a press, since an arrow key changes a closed list to each country that it passes. */
export function CountryList({ codes, picked, error, onChange }: CountryListProps): ReactNode {
  const { t, i18n } = useTranslation('texts');
  const all = useMemo(() => countriesIn(i18n.language, ...codes), [i18n.language, codes]);

  return (
    <FieldGroup
      name="countries"
      label={t('limits.countries')}
      hint={t('limits.countriesHint')}
      error={error}
    >
      <div className="mb-3 flex flex-wrap gap-2 empty:hidden">
        {all
          .filter(({ code }) => codes.includes(code))
          .map(({ code, name }) => (
            <Button
              key={code}
              variant="secondary"
              size="small"
              aria-label={t('limits.remove', { name })}
              onClick={() => onChange({ countries: codes.filter((other) => other !== code) })}
            >
              {name} <X className="size-4 shrink-0" />
            </Button>
          ))}
      </div>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <SelectField
          name="country"
          label={t('limits.another')}
          value={picked}
          onChange={({ target }) => onChange({ picked: target.value })}
        >
          <option value="">{t('limits.choose')}</option>
          {all
            .filter(({ code }) => !codes.includes(code))
            .map(({ code, name }) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
        </SelectField>
        <Button
          variant="secondary"
          onClick={() => picked && onChange({ countries: [...codes, picked], picked: '' })}
        >
          {t('limits.add')}
        </Button>
      </div>
    </FieldGroup>
  );
}
