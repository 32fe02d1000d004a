import { PagedList, Section } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MatchCard } from './match-card.tsx';
import { myMatchesQuery } from './queries.ts';

/** A reporter's matches, for one report or for all. Takes no room while there are none. */
export function MyMatches({ reportId }: { reportId?: string }): ReactNode {
  const { t } = useTranslation('matches');
  const query = useInfiniteQuery(myMatchesQuery(reportId));
  if (query.isPending || query.data?.pages[0]?.items.length === 0) return null;

  return (
    <Section title={t('title')}>
      <PagedList query={query} moreLabel={t('more')}>
        {(matches) => (
          <div className="space-y-3">
            {matches.some(({ state }) => state === 'suggested') && (
              <p className="text-muted">{t('lead')}</p>
            )}
            <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,20rem),1fr))] gap-3">
              {matches.map((match) => (
                <MatchCard key={match.id} match={match} />
              ))}
            </ul>
          </div>
        )}
      </PagedList>
    </Section>
  );
}
