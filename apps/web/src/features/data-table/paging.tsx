import { Button } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableAddress } from './use-table-address.ts';

interface PagingProps {
  address: TableAddress;
  nextCursor: string | null | undefined;
}

export function Paging({ address, nextCursor }: PagingProps): ReactNode {
  const { t } = useTranslation('admin');
  const { query, pageNumber, forward, back } = address;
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
