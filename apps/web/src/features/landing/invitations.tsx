import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIRECTIONS } from '../reports/vocabulary.ts';

const SURFACES = { lost: 'bg-accent-soft', found: 'bg-warning-soft' };

export function Invitations(): ReactNode {
  const { t } = useTranslation('landing');
  const lostText = usePortal().subjects.includes('person') ? 'lost.text' : 'lost.textWithoutPeople';
  return (
    <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
      {DIRECTIONS.map((direction) => (
        <section
          key={direction}
          className={`flex flex-col items-start rounded-3xl p-6 sm:p-9 ${SURFACES[direction]}`}
        >
          <h2 className="text-3xl heading">{t(`${direction}.title`)}</h2>
          <p className="mt-2 mb-6 flex-1 text-muted">
            {t(direction === 'lost' ? lostText : 'found.text')}
          </p>
          <ButtonLink to={`/post?direction=${direction}`}>{t(`${direction}.action`)}</ButtonLink>
        </section>
      ))}
    </div>
  );
}
