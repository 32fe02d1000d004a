import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ShelveForm } from '../../../features/stock/shelve-form.tsx';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function ShelvePage(): ReactNode {
  const { t } = useTranslation('stock');
  return (
    <StockFrame needsOffices title={t('shelve.title')} lead={t('shelve.lead')}>
      <ShelveForm />
    </StockFrame>
  );
}
