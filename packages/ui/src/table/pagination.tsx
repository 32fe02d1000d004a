import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../button.tsx';
import type { TableUrlState } from './use-table-url-state.ts';

interface PaginationProps {
  urlState: TableUrlState;
  nextCursor: string | null | undefined;
}

export function Pagination({ urlState, nextCursor }: PaginationProps): ReactNode {
  const { t } = useTranslation('ui');
  const { query, pageNumber, forward, back } = urlState;
  if (!query.cursor && !nextCursor) return null;

  return (
    <nav aria-label={t('paging.label')} className="ml-auto flex items-center gap-2">
      <output className="mr-1 text-muted">{t('paging.page', { number: pageNumber })}</output>
      <Button variant="secondary" size="small" disabled={!query.cursor} onClick={back}>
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
