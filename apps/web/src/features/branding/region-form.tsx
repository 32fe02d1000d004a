import {
  brandingSettings,
  DATE_ORDERS,
  formatDate,
  LANGUAGE_NAMES,
  languageFor,
  LANGUAGES,
  offeredLanguages,
  todayIn,
} from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Checkbox, FieldGroup, FormSection, SelectField } from '@reunion/ui';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useChooseLanguage } from '../language/use-choose-language.ts';
import { countriesIn } from '../settings/countries.ts';
import { SaveBar } from '../settings/save-bar.tsx';
import { useSettingsForm } from './use-settings-form.ts';

const schema = brandingSettings.pick({
  language: true,
  languages: true,
  timeZone: true,
  country: true,
  dateOrder: true,
});

export function RegionForm(): ReactNode {
  const { t, i18n } = useTranslation('branding');
  const portal = usePortal();
  const { language, timeZone, country, dateOrder } = portal;
  const { field, register, watch, setValue, submit, saveBar } = useSettingsForm(schema, {
    language,
    languages: offeredLanguages(portal),
    timeZone,
    country,
    dateOrder,
  });
  const chosen = { language: watch('language') ?? language, languages: watch('languages') ?? [] };
  const offered = offeredLanguages(chosen);
  const zones = [...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  const countries = useMemo(() => countriesIn(i18n.language, country), [i18n.language, country]);

  // An admin may have switched off the very language that they are reading.
  const readable = languageFor(portal, i18n.language);
  const { mutate: read } = useChooseLanguage();
  useEffect(() => {
    if (readable !== i18n.language) read(readable);
  }, [readable, i18n.language, read]);

  return (
    <form noValidate onSubmit={submit} className="max-w-2xl space-y-4">
      <FormSection title={t('region.languagesTitle')}>
        <SelectField
          {...field('language')}
          label={t('region.language')}
          hint={t('region.languageHint')}
        >
          {LANGUAGES.map((code) => (
            <option key={code} value={code} lang={code}>
              {LANGUAGE_NAMES[code]}
            </option>
          ))}
        </SelectField>
        <FieldGroup name="languages" label={t('region.languages')} hint={t('region.languagesHint')}>
          {LANGUAGES.map((code) => (
            <Checkbox
              key={code}
              label={LANGUAGE_NAMES[code]}
              checked={offered.includes(code)}
              disabled={code === chosen.language}
              onChange={({ target }) =>
                setValue(
                  'languages',
                  LANGUAGES.filter((one) =>
                    one === code ? target.checked : offered.includes(one),
                  ),
                  { shouldDirty: true },
                )
              }
            />
          ))}
        </FieldGroup>
      </FormSection>
      <FormSection title={t('region.title')}>
        <SelectField
          {...field('country')}
          label={t('region.country')}
          hint={t('region.countryHint')}
        >
          {countries.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField
          {...field('timeZone')}
          label={t('region.timeZone')}
          hint={t('region.timeZoneHint')}
        >
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
        </SelectField>
        <FieldGroup name="dateOrder" label={t('region.dateOrder')}>
          {DATE_ORDERS.map((order) => (
            <Checkbox
              key={order}
              type="radio"
              value={order}
              {...register('dateOrder')}
              label={t(`region.orders.${order}`, {
                date: formatDate(todayIn(timeZone), { language: i18n.language, dateOrder: order }),
              })}
            />
          ))}
        </FieldGroup>
      </FormSection>
      <SaveBar {...saveBar} />
    </form>
  );
}
