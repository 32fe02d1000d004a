import { LANGUAGE_NAMES, offeredLanguages } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { FieldGrid, FormSection, TextField } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SaveBar } from '../settings/save-bar.tsx';
import { type ContentPart, ContentPreview } from './content-preview.tsx';
import { type Content, contentSchema, contentValues } from './content-values.ts';
import { EmergencyFields } from './emergency-fields.tsx';
import { FileField } from './file-field.tsx';
import { OwnTextField } from './own-text-field.tsx';
import { SectionFields } from './section-fields.tsx';
import { TeamFields } from './team-fields.tsx';
import { Toggles } from './toggles.tsx';
import { useSettingsForm } from './use-settings-form.ts';
import { WithPreview } from './with-preview.tsx';

export function ContentForm(): ReactNode {
  const { t } = useTranslation('branding');
  const portal = usePortal();
  const form = useSettingsForm<Content>(contentSchema, contentValues(portal));
  const [language, setLanguage] = useState(portal.language);
  const [part, setPart] = useState<ContentPart>('hero');
  const languages = offeredLanguages(portal);
  const text = { form, language };
  const previews = (name: ContentPart) => ({ onFocus: () => setPart(name) });
  // The form changes its values in place, which the preview would not notice.
  const draft = { ...portal, ...structuredClone(form.watch()) };

  return (
    <WithPreview draft={draft} language={language} preview={<ContentPreview part={part} />}>
      <form noValidate onSubmit={form.submit} className="space-y-4">
        {languages.length > 1 && (
          <>
            <p className="text-muted">
              {t('versions.lead', { language: LANGUAGE_NAMES[portal.language] })}
            </p>
            <div className="sticky top-0 z-10 bg-paper py-1">
              <Toggles
                label={t('versions.label')}
                value={language}
                onChange={setLanguage}
                options={languages.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
              />
            </div>
          </>
        )}
        <div {...previews('hero')}>
          <FormSection title={t('hero.title')}>
            <OwnTextField {...text} name="hero.headline" label={t('hero.headline')} />
            <OwnTextField {...text} name="hero.text" label={t('hero.text')} rows={3} />
            <FileField slot="hero" />
          </FormSection>
        </div>
        <SectionFields {...text} previews={previews} />
        <div {...previews('contact')}>
          <FormSection title={t('contact.title')}>
            <FieldGrid>
              <TextField
                {...form.field('contact.phone')}
                label={t('contact.phone')}
                type="tel"
                optional
              />
              <TextField
                {...form.field('contact.email')}
                label={t('contact.email')}
                type="email"
                optional
              />
            </FieldGrid>
            <TextField {...form.field('contact.location')} label={t('contact.location')} optional />
          </FormSection>
        </div>
        <div {...previews('about')}>
          <FormSection title={t('about.title')}>
            <OwnTextField
              {...text}
              name="about"
              label={t('about.label')}
              hint={t('about.hint')}
              rows={6}
            />
          </FormSection>
        </div>
        <div {...previews('team')}>
          <TeamFields {...text} />
        </div>
        <div {...previews('video')}>
          <FormSection title={t('video.title')}>
            <FileField slot="video" />
            <OwnTextField {...text} name="video.title" label={t('video.heading')} />
            <OwnTextField
              {...text}
              name="video.text"
              label={t('video.text')}
              hint={portal.brandFiles.video && t('video.textHint')}
              rows={4}
            />
          </FormSection>
        </div>
        {portal.subjects.includes('person') && (
          <div {...previews('emergency')}>
            <EmergencyFields form={form} />
          </div>
        )}
        <SaveBar {...form.saveBar} />
      </form>
    </WithPreview>
  );
}
