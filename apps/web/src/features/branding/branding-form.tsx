import {
  brandingSettings,
  DEFAULT_THEME,
  FONT_STACKS,
  FONTS,
  readableAccent,
  requiredText,
  visibleHighlight,
} from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { FieldGrid, FormSection, SelectField, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Benefits } from '../landing/benefits.tsx';
import { Hero } from '../landing/hero.tsx';
import { SaveBar } from '../settings/save-bar.tsx';
import { ColourField } from './colour-field.tsx';
import { FileField } from './file-field.tsx';
import { useSettingsForm } from './use-settings-form.ts';
import { WithPreview } from './with-preview.tsx';

const schema = brandingSettings.pick({ theme: true }).extend({ name: requiredText(100) });
const colourSchema = brandingSettings.shape.theme.unwrap().shape.accent.toLowerCase();

export function BrandingForm(): ReactNode {
  const { t, i18n } = useTranslation('branding');
  const portal = usePortal();
  const saved = { ...DEFAULT_THEME, ...portal.theme };
  const { field, watch, setValue, clearErrors, submit, saveBar } = useSettingsForm(schema, {
    name: portal.name,
    theme: saved,
  });

  const typed = watch();
  const colourOf = (key: 'accent' | 'highlight'): string =>
    colourSchema.safeParse(typed.theme?.[key]).data ?? saved[key].toLowerCase();
  const theme = {
    ...saved,
    ...typed.theme,
    accent: colourOf('accent'),
    highlight: colourOf('highlight'),
  };
  const colours = [
    { key: 'accent', shown: readableAccent(theme.accent) },
    { key: 'highlight', shown: visibleHighlight(theme) },
  ] as const;

  const preview = (
    <>
      <div className="page-width py-10 sm:py-16">
        <Hero />
      </div>
      <Benefits />
    </>
  );

  return (
    <WithPreview
      draft={{ ...portal, name: typed.name, theme }}
      language={i18n.language}
      preview={preview}
    >
      <form noValidate onSubmit={submit} className="space-y-4">
        <FormSection title={t('identity')}>
          <TextField {...field('name')} label={t('name')} autoComplete="off" />
          <FileField slot="logo" />
          <FileField slot="icon" />
        </FormSection>
        <FormSection title={t('colours.title')}>
          {colours.map(({ key, shown }) => (
            <ColourField
              key={key}
              {...field(`theme.${key}`)}
              use={key}
              shown={shown}
              colour={theme[key]}
              label={t(`colours.${key}.label`)}
              hint={t(`colours.${key}.hint`)}
              onPick={(picked) => {
                setValue(`theme.${key}`, picked, { shouldDirty: true });
                clearErrors(`theme.${key}`);
              }}
            />
          ))}
        </FormSection>
        <FormSection title={t('fonts.title')}>
          <p className="text-muted">{t('fonts.lead')}</p>
          <FieldGrid>
            {(['headings', 'body'] as const).map((key) => (
              <SelectField key={key} {...field(`theme.${key}`)} label={t(`fonts.${key}`)}>
                {FONTS.map((font) => (
                  <option key={font} value={font} style={{ fontFamily: FONT_STACKS[font] }}>
                    {t(`fonts.names.${font}`)}
                  </option>
                ))}
              </SelectField>
            ))}
          </FieldGrid>
        </FormSection>
        <SaveBar {...saveBar} />
      </form>
    </WithPreview>
  );
}
