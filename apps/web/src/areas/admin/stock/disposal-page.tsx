import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { DisposalSheet } from '../../../features/stock/disposal-sheet.tsx';
import { Loaded } from '../../../features/stock/loaded.tsx';
import { PrintButton } from '../../../features/stock/printed-list.tsx';
import { disposalQuery } from '../../../features/stock/queries.ts';
import { StockFrame } from '../../../features/stock/stock-frame.tsx';

export default function DisposalPage(): ReactNode {
  const { t } = useTranslation('stock');
  const { id = '' } = useParams();
  const query = useQuery(disposalQuery(id));
  const number = query.data?.number;
  return (
    <StockFrame
      title={number ? t('disposals.one', { number }) : t('disposals.title')}
      aside={query.data && <PrintButton>{t('dispose.print')}</PrintButton>}
    >
      <Loaded query={query}>{(disposal) => <DisposalSheet disposal={disposal} />}</Loaded>
    </StockFrame>
  );
}
