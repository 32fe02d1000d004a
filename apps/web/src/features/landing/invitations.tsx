import type { Direction } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DIRECTIONS } from '../reports/vocabulary.ts';
import { useSectionWords } from './use-section-words.ts';

const SURFACES = { lost: 'bg-accent-soft', found: 'bg-warning-soft' };

function Invitation({ direction }: { direction: Direction }): ReactNode {
  const { t } = useTranslation('landing');
  const { title, text } = useSectionWords(direction);
  const lostText = usePortal().subjects.includes('person') ? 'lost.text' : 'lost.textWithoutPeople';
  return (
    <section className={`flex flex-col items-start rounded-3xl p-6 sm:p-9 ${SURFACES[direction]}`}>
      <h2 className="max-w-full text-2xl heading sm:text-3xl">{title}</h2>
      <p className="mt-2 mb-6 max-w-full flex-1 whitespace-pre-line text-muted">
        {text || t(direction === 'lost' ? lostText : 'found.text')}
      </p>
      <ButtonLink to={`/post?direction=${direction}`}>{t(`${direction}.action`)}</ButtonLink>
    </section>
  );
}

export function Invitations({ directions = DIRECTIONS }: { directions?: Direction[] }): ReactNode {
  return (
    directions.length > 0 && (
      <div className="grid auto-cols-fr gap-5 md:grid-flow-col">
        {directions.map((direction) => (
          <Invitation key={direction} direction={direction} />
        ))}
      </div>
    )
  );
}
