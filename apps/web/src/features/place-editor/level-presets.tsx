import { placeSettings } from '@reunion/contracts';
import { Button } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const OWN_SITES = ['airport', 'transport', 'building'] as const;

export function LevelPresets({ onChoose }: { onChoose: (levels: string[]) => void }): ReactNode {
  const { t } = useTranslation('place-editor');
  const presets = [
    ...OWN_SITES.map((site) => ({
      name: t(`presets.${site}.name`),
      levels: t(`presets.${site}.levels`).split(', '),
    })),
    // Untranslated, since a plugin knows its levels by these names.
    { name: t('presets.country'), levels: placeSettings.parse({}).placeLevels },
  ];

  return (
    <fieldset>
      <legend className="mb-1.5 text-sm text-muted">{t('presets.title')}</legend>
      <div className="flex flex-wrap gap-2">
        {presets.map(({ name, levels }) => (
          <Button key={name} variant="secondary" size="small" onClick={() => onChoose(levels)}>
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
