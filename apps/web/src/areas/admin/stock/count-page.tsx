import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CountForm } from '../../../features/stock/count-form.tsx';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function CountPage(): ReactNode {
  const { t } = useTranslation('stock');
  return (
    <StockFrame needsOffices title={t('count.title')} lead={t('count.lead')}>
      <CountForm />
    </StockFrame>
  );
}
