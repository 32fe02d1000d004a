import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeFilter, useOfficeInView } from '../../../features/offices/office-filter.tsx';
import { realOffice } from '../../../features/stock/queries.ts';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';
import { TransferList } from '../../../features/stock/transfer-list.tsx';

export default function TransfersPage(): ReactNode {
  const { t } = useTranslation('stock');
  const office = realOffice(useOfficeInView());
  return (
    <StockFrame needsOffices title={t('transfers.title')} aside={<OfficeFilter />}>
      <TransferList filters={{ office }} />
    </StockFrame>
  );
}
