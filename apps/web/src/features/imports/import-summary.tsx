import type { ImportView } from '@reunion/contracts';
import { intlLocale } from '@reunion/contracts/languages';
import { Badge, classes, type Tone } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const TONES: Record<ImportView['state'], Tone> = {
  checking: 'warning',
  draft: 'warning',
  running: 'accent',
  done: 'success',
  failed: 'danger',
  undoing: 'accent',
  undone: 'neutral',
};

export function ImportState({ state }: Pick<ImportView, 'state'>): ReactNode {
  const { t } = useTranslation('imports');
  return <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>;
}

export function ImportCounts({ counts }: Pick<ImportView, 'counts'>): ReactNode {
  const { t, i18n } = useTranslation('imports');
  const names = ['added', 'updated', 'notes', 'known', 'rejected', 'kept'] as const;
  return (
    <dl className="flex flex-wrap gap-3">
      {names
        .filter((name) => counts[name] > 0 || name === 'added')
        .map((name) => (
          <div key={name} className="min-w-36 card px-4 py-3">
            <dt className="text-sm text-muted">{t(`counts.${name}`)}</dt>
            <dd
              className={classes(
                'text-2xl font-semibold tabular-nums',
                name === 'rejected' && 'text-danger',
              )}
            >
              {counts[name].toLocaleString(intlLocale(i18n.language))}
            </dd>
          </div>
        ))}
    </dl>
  );
}
