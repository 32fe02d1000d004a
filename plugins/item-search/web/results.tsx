import type { Direction } from '@reunion/contracts';
import { useHost } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, ErrorState, ProgressBar } from '@reunion/ui';
import { SearchX } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useItemSearch } from './queries.ts';

interface ResultsProps {
  question: string | File;
  direction: Direction;
}

export function Results({ question, direction }: ResultsProps): ReactNode {
  const { t } = useTranslation('item-search');
  const { ReportGrid } = useHost();
  const { data, error, isFetching, refetch } = useItemSearch(question, direction);

  if (error && !isFetching) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <ProgressBar label={t('searching')} />;
  if (data.items.length === 0) {
    return (
      <EmptyState as="h2" icon={SearchX} title={t('none.title')} description={t('none.text')}>
        <ButtonLink to={`/other?direction=${direction === 'found' ? 'lost' : 'found'}`}>
          {t('none.report')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <section>
      <h2 className="mb-4 text-2xl heading dense:text-lg">{t('results')}</h2>
      <Suspense>
        <ReportGrid reports={data.items} />
      </Suspense>
    </section>
  );
}
