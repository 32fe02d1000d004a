import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Findings } from '../../../features/stock/findings.tsx';
import { Loaded } from '../../../features/stock/loaded.tsx';
import { findingsQuery } from '../../../features/stock/queries.ts';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function StocktakePage(): ReactNode {
  const { t } = useTranslation('stock');
  const { id = '' } = useParams();
  const query = useQuery(findingsQuery(id));
  const number = query.data?.number;
  return (
    <StockFrame title={number ? t('stocktakes.one', { number }) : t('stocktakes.title')}>
      <Loaded query={query}>{(findings) => <Findings findings={findings} />}</Loaded>
    </StockFrame>
  );
}
