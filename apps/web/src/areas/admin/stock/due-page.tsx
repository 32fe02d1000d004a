import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OfficeFilter, useOfficeInView } from '../../../features/offices/office-filter.tsx';
import { DueList } from '../../../features/stock/due-list.tsx';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function DuePage(): ReactNode {
  const { t } = useTranslation('stock');
  const office = useOfficeInView();
  return (
    <StockFrame title={t('due.title')} lead={t('due.lead')} aside={<OfficeFilter />}>
      <DueList key={office} office={office} />
    </StockFrame>
  );
}
