import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Losses } from '../endpoints.ts';

const KINDS = ['unprintable', 'shortened', 'leftOut'] as const;

/** Says what a poster or a label does not show. Renders nothing if it shows everything. */
export function LossesNotice({ losses }: { losses: Losses }): ReactNode {
  const { t } = useTranslation('posters');
  const kinds = KINDS.filter((kind) => losses[kind].length > 0);
  if (kinds.length === 0) return null;
  return (
    <Notice tone="warning" title={t('losses.title')}>
      {kinds.map((kind) => (
        <div key={kind}>
          <p>{t(`losses.${kind}`)}</p>
          <ul className="list-disc pl-5 wrap-anywhere">
            {losses[kind].map((what) => (
              <li key={what}>
                <bdi>{what}</bdi>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p>{t('losses.online')}</p>
    </Notice>
  );
}
