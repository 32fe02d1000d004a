import type { ReportView } from '@reunion/contracts';
import { ApiError } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, ErrorState, Notice } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { reportFeedQuery, type ReportFilters, UnexpectedFormatError } from '../reports/queries.ts';
import { containsDocumentNumber } from './document-number.ts';
import { ReportGrid, ReportGridSkeleton } from './report-card.tsx';

interface ReportFeedProps {
  filters: ReportFilters;
  empty: ReactNode;
  /** Lays out the reports that are loaded, where one grid will not do. */
  children?: (reports: ReportView[]) => ReactNode;
}

export function ReportFeed({ filters, empty, children }: ReportFeedProps): ReactNode {
  const { t } = useTranslation();
  const feed = useInfiniteQuery({
    ...reportFeedQuery(filters),
    // Each would use up a try.
    refetchOnWindowFocus: !containsDocumentNumber(filters.q),
  });
  const reports = feed.data?.pages.flatMap((page) => page.items);

  if (!reports) {
    if (!feed.error) return <ReportGridSkeleton />;
    const [refusal] = Object.values(
      (feed.error instanceof ApiError && feed.error.problem.errors) || {},
    );
    if (refusal) return <Notice tone="warning">{refusal.message}</Notice>;
    const title = feed.error instanceof UnexpectedFormatError ? t('browse.unexpected') : undefined;
    return <ErrorState title={title} error={feed.error} onRetry={feed.refetch} />;
  }
  if (reports.length === 0) return empty;
  return (
    <div className="space-y-6">
      {children ? children(reports) : <ReportGrid reports={reports} />}
      {feed.isFetchNextPageError && <ErrorNotice error={feed.error} />}
      {feed.hasNextPage && (
        <div className="grid sm:justify-center">
          <Button
            variant="secondary"
            busy={feed.isFetchingNextPage}
            onClick={() => feed.fetchNextPage()}
          >
            {t('browse.more')}
          </Button>
        </div>
      )}
    </div>
  );
}
