import { ButtonLink, EmptyState, Notice, usePhotoPreview } from '@reunion/ui';
import { ScanSearch, UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CandidateCard } from './candidate-card.tsx';
import type { Candidate, Face } from './searches.ts';

interface CandidatesProps {
  face: Face;
  photo: File | undefined;
}

export function Candidates({ face, photo }: CandidatesProps): ReactNode {
  const { t } = useTranslation('face-search');
  const picture = usePhotoPreview(photo);
  if (picture === undefined) return null;

  const { flaw, photosUsed } = face;
  const similar = face.candidates.filter(({ band }) => band !== 'weak');
  const weak = face.candidates.filter(({ band }) => band === 'weak');

  const list = (title: string, hint: string, candidates: Candidate[]): ReactNode => (
    <section>
      <h2 className="text-2xl heading dense:text-lg">{title}</h2>
      <p className="mt-1 mb-4 text-muted">{hint}</p>
      <ol aria-label={title} className="space-y-4">
        {candidates.map((candidate) => (
          <CandidateCard
            key={candidate.reportId}
            candidate={candidate}
            searched={picture && { picture, face }}
          />
        ))}
      </ol>
    </section>
  );

  const nextSteps = (
    <>
      <ButtonLink to="/reportform">{t('report')}</ButtonLink>
      <ButtonLink to="/products?category=person" variant="secondary">
        {t('nobody.byName')}
      </ButtonLink>
    </>
  );

  function answer(): ReactNode {
    if (similar.length > 0) return list(t('candidates.title'), t('candidates.hint'), similar);
    // That nobody resembles a poor face says nothing.
    const { icon, title, text } = flaw
      ? {
          icon: ScanSearch,
          title: t(`poor.${flaw}`),
          text: `${t('poor.nobody')} ${t(`advice.${flaw}`)}`,
        }
      : { icon: UserSearch, title: t('nobody.title'), text: t('nobody.text') };
    return (
      <EmptyState as="h2" icon={icon} title={title} description={text}>
        {nextSteps}
      </EmptyState>
    );
  }

  return (
    <>
      {flaw && similar.length > 0 && (
        <Notice tone="warning" title={t(`poor.${flaw}`)}>
          <p>
            {t('poor.someone')} {t(`advice.${flaw}`)}
          </p>
        </Notice>
      )}
      {answer()}
      {photosUsed > 1 && <p className="text-muted">{t('photosUsed', { number: photosUsed })}</p>}
      {weak.length > 0 && list(t('candidates.weakTitle'), t('candidates.weakHint'), weak)}
    </>
  );
}
