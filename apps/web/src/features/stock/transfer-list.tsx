import type { TransferView } from '@reunion/contracts';
import { Badge } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';
import { BatchList } from './batch-list.tsx';
import { type TransferFilters, transfersQuery } from './queries.ts';

interface TransferListProps {
  filters: TransferFilters;
  /** Each opens ready to be received. */
  toReceive?: boolean;
}

export function TransferList({ filters, toReceive }: TransferListProps): ReactNode {
  const { t } = useTranslation('stock');
  const officeName = useOfficeName();

  function badge({ outstanding, receivedAt }: TransferView): ReactNode {
    if (outstanding > 0 && receivedAt)
      return <Badge tone="danger">{t('transfers.missing', { count: outstanding })}</Badge>;
    if (outstanding > 0) return <Badge tone="warning">{t('states.in-transit')}</Badge>;
    if (receivedAt) return <Badge tone="success">{t('manifest.received')}</Badge>;
    return <Badge tone="neutral">{t('transfers.ended')}</Badge>;
  }

  return (
    <BatchList
      kind="transfers"
      query={useInfiniteQuery(transfersQuery(filters))}
      empty={filters.open && t('receive.empty')}
      search={toReceive ? '?receive' : ''}
      describe={({ fromOfficeId, toOfficeId }) =>
        t('transfers.route', { from: officeName(fromOfficeId), to: officeName(toOfficeId) })
      }
      badge={badge}
    />
  );
}
