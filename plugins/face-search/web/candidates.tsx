import { ButtonLink, EmptyState, type Picture } from '@reunion/ui';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CandidateCard } from './candidate-card.tsx';
import type { Candidate, Face } from './searches.ts';

interface CandidatesProps {
  face: Face;
  picture: Picture | null;
}

export function Candidates({ face, picture }: CandidatesProps): ReactNode {
  const { t } = useTranslation('face-search');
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
            searched={picture && { picture, box: face.box }}
          />
        ))}
      </ol>
    </section>
  );

  return (
    <>
      {similar.length > 0 ? (
        list(t('candidates.title'), t('candidates.hint'), similar)
      ) : (
        <EmptyState
          as="h2"
          icon={UserSearch}
          title={t('nobody.title')}
          description={t('nobody.text')}
        >
          <ButtonLink to="/reportform">{t('report')}</ButtonLink>
          <ButtonLink to="/products?category=person" variant="secondary">
            {t('nobody.byName')}
          </ButtonLink>
        </EmptyState>
      )}
      {weak.length > 0 && list(t('candidates.weakTitle'), t('candidates.weakHint'), weak)}
    </>
  );
}
