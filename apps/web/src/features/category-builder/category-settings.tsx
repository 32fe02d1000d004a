import { FormSection, TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DirectionChecks } from './direction-checks.tsx';
import { TranslationFields } from './translation-fields.tsx';
import type { Builder } from './use-builder.ts';

export function CategorySettings({ builder }: { builder: Builder }): ReactNode {
  const { t } = useTranslation('categories');
  const { draft, saved, errors, change } = builder;
  const names = draft.properties.filter(({ matching }) => matching === 'name');
  const rule = (name: 'photoRequired' | 'fullPlaceRequired' | 'nameRequired'): ReactNode => (
    <DirectionChecks
      name={name}
      label={t(`rules.${name}`)}
      hint={name !== 'nameRequired' && t('rules.staffExempt')}
      value={draft[name]}
      onChange={(directions) => change({ [name]: directions })}
    />
  );

  return (
    <FormSection title={t('rules.title')}>
      <TextField
        name="name"
        label={t('name')}
        error={errors.get('name')}
        maxLength={80}
        autoComplete="off"
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <TranslationFields
        name="translations"
        error={errors.get('translations')}
        texts={[
          {
            id: 'name',
            label: draft.name,
            translations: draft.translations,
            onChange: (translations = {}) => change({ translations }),
          },
        ]}
      />
      {rule('photoRequired')}
      {rule('fullPlaceRequired')}
      {(names.length > 1 || saved.nameRequired.length > 0) && rule('nameRequired')}
      {draft.subject !== 'person' && (
        <TextField
          name="holdDays"
          label={t('rules.holdDays')}
          hint={t('rules.holdDaysHint')}
          error={errors.get('holdDays')}
          inputMode="numeric"
          maxLength={4}
          value={draft.holdDays || ''}
          onChange={({ target }) =>
            change({ holdDays: Number(target.value.replaceAll(/\D/g, '')) })
          }
        />
      )}
      {(['expiresAfterDays', 'deletesAfterDays'] as const).map((name) => (
        <TextField
          key={name}
          name={name}
          label={t(`rules.${name}`)}
          hint={t(`rules.${name}Hint`)}
          error={errors.get(name)}
          optional
          inputMode="numeric"
          maxLength={5}
          value={draft[name] ?? ''}
          onChange={({ target }) =>
            change({ [name]: Number(target.value.replaceAll(/\D/g, '')) || null })
          }
        />
      ))}
    </FormSection>
  );
}
