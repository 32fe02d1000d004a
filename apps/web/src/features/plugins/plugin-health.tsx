import type { PluginView } from '@reunion/contracts';
import { Badge } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES = { ok: 'success', working: 'accent', degraded: 'warning' } as const;

export function PluginHealth({ health }: Pick<PluginView, 'health'>): ReactNode {
  const { t } = useTranslation('plugins');
  return (
    health && (
      <p>
        <Badge tone={TONES[health.status]}>{t(`health.${health.status}`)}</Badge>{' '}
        <span className="text-muted">{health.detail}</span>
      </p>
    )
  );
}
