import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeFilter, useOfficeInView } from '../../../features/offices/office-filter.tsx';
import { useOfficeName } from '../../../features/offices/use-offices.ts';
import { BatchList } from '../../../features/stock/batch-list.tsx';
import { disposalsQuery, realOffice } from '../../../features/stock/queries.ts';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function DisposalsPage(): ReactNode {
  const { t } = useTranslation('stock');
  const officeName = useOfficeName();
  const query = useInfiniteQuery(disposalsQuery(realOffice(useOfficeInView())));
  return (
    <StockFrame title={t('disposals.title')} aside={<OfficeFilter />}>
      <BatchList
        kind="disposals"
        query={query}
        describe={({ officeId, destination, recipient }) =>
          [officeId && officeName(officeId), t(`destinations.${destination}`), recipient]
            .filter(Boolean)
            .join(' · ')
        }
      />
    </StockFrame>
  );
}
