import type { Page } from '@reunion/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../button.tsx';
import type { TableUrlState } from './use-table-url-state.ts';

interface PaginationProps {
  urlState: TableUrlState;
  list: UseQueryResult<Page<unknown>>;
}

/** Also leaves a later page that has lost its last row, for the one before it. */
export function Pagination({ urlState, list }: PaginationProps): ReactNode {
  const { t } = useTranslation('ui');
  const { query, pageNumber, forward, back } = urlState;
  const { data, isSuccess, isFetching, isPlaceholderData } = list;
  const nextCursor = data?.nextCursor;

  // An answer from the cache, or another page's, may be empty although this page is not.
  const isCurrent = isSuccess && !isFetching && !isPlaceholderData;
  const emptied = isCurrent && data.items?.length === 0 && !nextCursor && query.cursor;
  const leave = useEffectEvent(() => back({ replace: true }));
  useEffect(() => {
    if (emptied) leave();
  }, [emptied]);

  if (!query.cursor && !nextCursor) return null;

  return (
    <nav aria-label={t('paging.label')} className="ml-auto flex items-center gap-2">
      <output className="mr-1 text-muted">{t('paging.page', { number: pageNumber })}</output>
      <Button variant="secondary" size="small" disabled={!query.cursor} onClick={() => back()}>
        {t('paging.previous')}
      </Button>
      <Button
        variant="secondary"
        size="small"
        disabled={!nextCursor}
        // The last page stays in view, with its cursor, until the next one has come.
        onClick={() => nextCursor && nextCursor !== query.cursor && forward(nextCursor)}
      >
        {t('paging.next')}
      </Button>
    </nav>
  );
}
