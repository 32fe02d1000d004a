import { Badge } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeFilter, useOfficeInView } from '../../../features/offices/office-filter.tsx';
import { useOfficeName } from '../../../features/offices/use-offices.ts';
import { BatchList } from '../../../features/stock/batch-list.tsx';
import { realOffice, stocktakesQuery } from '../../../features/stock/queries.ts';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function StocktakesPage(): ReactNode {
  const { t } = useTranslation('stock');
  const officeName = useOfficeName();
  const query = useInfiniteQuery(stocktakesQuery(realOffice(useOfficeInView())));
  return (
    <StockFrame needsOffices title={t('stocktakes.title')} aside={<OfficeFilter />}>
      <BatchList
        kind="stocktakes"
        query={query}
        describe={({ officeId, shelf }) =>
          [officeName(officeId), shelf || t('count.wholeOffice')].join(' · ')
        }
        badge={({ notFoundCount: count }) =>
          count > 0 && <Badge tone="danger">{t('stocktakes.notFound', { count })}</Badge>
        }
      />
    </StockFrame>
  );
}
