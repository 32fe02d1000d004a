import type { Band } from '@reunion/contracts';
import { Badge, type Tone } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

type Standing = Band | 'confirmed';

const TONES: Record<Standing, Tone> = {
  confirmed: 'accent',
  strong: 'success',
  possible: 'warning',
  weak: 'neutral',
};

export function BandBadge({ band }: { band: Standing }): ReactNode {
  const { t } = useTranslation(['casework', 'matches']);
  return (
    <Badge tone={TONES[band]}>
      {t(band === 'confirmed' ? 'matches.confirmed' : `matches:band.${band}`)}
    </Badge>
  );
}
