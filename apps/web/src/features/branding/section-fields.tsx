import { HOME_SECTIONS, type HomeSection } from '@reunion/contracts/home-sections';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Checkbox, FormSection } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type ContentPartProps, OwnTextField } from './own-text-field.tsx';

interface SectionFieldsProps extends ContentPartProps {
  /** Has the preview follow the focus. */
  previews: (section: HomeSection) => { onFocus: () => void };
}

function OneSection({ section, ...text }: ContentPartProps & { section: HomeSection }): ReactNode {
  const { t } = useTranslation(['branding', 'landing']);
  const { watch, setValue, formState } = text.form;
  const hidden = watch('home.hidden');
  const name = t(`landing:${section}.title`);
  const hasPoints = section === 'features' || section === 'benefits';
  const setShown = (shown: boolean): void =>
    setValue(
      'home.hidden',
      HOME_SECTIONS.filter((one) => (one === section ? !shown : hidden.includes(one))),
      { shouldDirty: true },
    );

  return (
    <fieldset aria-label={name} className="min-w-0 py-2">
      <Checkbox
        name={`show-${section}`}
        label={name}
        checked={!hidden.includes(section)}
        onChange={({ target }) => setShown(target.checked)}
      />
      {section !== 'video' && (
        <details
          open={Boolean(formState.errors.home?.words?.[section]) || undefined}
          className="pl-9"
        >
          <summary className="w-fit cursor-pointer py-1.5 text-sm link">
            {t('sections.reword')}
          </summary>
          <div className="space-y-3 py-2">
            <OwnTextField
              {...text}
              name={`home.words.${section}.title`}
              label={t('sections.heading')}
            />
            <OwnTextField
              {...text}
              name={`home.words.${section}.text`}
              label={t('sections.text')}
              hint={hasPoints ? t('sections.pointsHint') : undefined}
              rows={hasPoints ? 6 : 3}
            />
          </div>
        </details>
      )}
    </fieldset>
  );
}

export function SectionFields({ previews, ...text }: SectionFieldsProps): ReactNode {
  const { t } = useTranslation('branding');
  const takesPeople = usePortal().subjects.includes('person');
  return (
    <FormSection title={t('sections.title')}>
      <p className="text-muted">{t('sections.lead')}</p>
      <div className="divide-y divide-line">
        {HOME_SECTIONS.filter((section) => section !== 'foundPeople' || takesPeople).map(
          (section) => (
            <div key={section} {...previews(section)}>
              <OneSection section={section} {...text} />
            </div>
          ),
        )}
      </div>
    </FormSection>
  );
}
