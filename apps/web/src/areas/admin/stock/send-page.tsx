import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SendForm } from '../../../features/stock/send-form.tsx';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function SendPage(): ReactNode {
  const { t } = useTranslation('stock');
  return (
    <StockFrame needsOffices title={t('send.title')} lead={t('send.lead')}>
      <SendForm />
    </StockFrame>
  );
}
