import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../features/stock/loaded.tsx';
import { manifestQuery } from '../../../features/stock/queries.ts';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';
import { Transfer } from '../../../features/stock/transfer.tsx';

export default function TransferPage(): ReactNode {
  const { t } = useTranslation('stock');
  const { id = '' } = useParams();
  const query = useQuery(manifestQuery(id));
  const number = query.data?.number;
  return (
    <StockFrame title={number ? t('transfers.one', { number }) : t('transfers.title')}>
      <Loaded query={query}>{(manifest) => <Transfer key={id} manifest={manifest} />}</Loaded>
    </StockFrame>
  );
}
