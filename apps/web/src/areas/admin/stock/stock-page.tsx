import { PageHeader } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeFilter, useOfficeInView } from '../../../features/offices/office-filter.tsx';
import { officesQuery } from '../../../features/offices/use-offices.ts';
import { Loaded } from '../../../features/stock/loaded.tsx';
import { stockQuery } from '../../../features/stock/queries.ts';
import { StockOverview } from '../../../features/stock/stock-overview.tsx';

export default function StockPage(): ReactNode {
  const { t } = useTranslation(['stock', 'offices']);
  const office = useOfficeInView();
  const [offices, counts] = [useQuery(officesQuery), useQuery(stockQuery(office))];
  return (
    <div className="max-w-4xl">
      <PageHeader title={t('title')}>
        <OfficeFilter />
      </PageHeader>
      <Loaded query={offices}>
        {({ length }) => (
          <Loaded query={counts}>
            {(stock) => <StockOverview stock={stock} office={office} hasOffices={length > 0} />}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}
