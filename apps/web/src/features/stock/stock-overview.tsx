import { MAX_COUNTED, type StockView } from '@reunion/contracts';
import { ActionCard, ButtonLink, Notice, Section } from '@reunion/ui';
import { Archive, ClipboardList, Hourglass, PackageCheck, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { realOffice } from './queries.ts';
import { useStockPath } from './stock-frame.tsx';
import { TransferList } from './transfer-list.tsx';

interface StockOverviewProps {
  stock: StockView;
  office: string | undefined;
  hasOffices: boolean;
}

export function StockOverview({ stock, office, hasOffices }: StockOverviewProps): ReactNode {
  const { t } = useTranslation('stock');
  const pathOf = useStockPath();
  const { inStock, due, incoming, missing, unplaced } = stock;
  const dueText =
    due >= MAX_COUNTED ? t('due.many', { max: MAX_COUNTED }) : t('due.some', { count: due });
  const incomingText = incoming > 0 ? t('receive.some', { count: incoming }) : t('receive.card');
  const jobs = [
    { page: 'shelve', icon: Archive, description: t('shelve.card') },
    { page: 'send', icon: Truck, description: t('send.card') },
    { page: 'receive', icon: PackageCheck, description: incomingText },
    { page: 'count', icon: ClipboardList, description: t('count.card') },
    { page: 'due', icon: Hourglass, description: due > 0 ? dueText : t('due.empty') },
  ] as const;
  const records = ['transfers', 'stocktakes', 'disposals'] as const;

  return (
    <div className="space-y-6">
      {missing > 0 && (
        <Notice tone="danger" title={t('missing', { count: missing })}>
          <p>{t('missingHint')}</p>
        </Notice>
      )}
      <p>
        <span className="font-semibold">{t('inStock', { count: inStock })}</span>{' '}
        {hasOffices && unplaced > 0 && t('unplaced', { count: unplaced })}
      </p>
      <div className="grid gap-3 sm:grid-cols-2">
        {jobs
          .filter(({ page }) => hasOffices || page === 'due')
          .map(({ page, ...card }) => (
            <ActionCard key={page} to={pathOf(page)} title={t(`${page}.title`)} {...card} />
          ))}
      </div>
      {incoming + missing > 0 && (
        <Section title={t('transfers.open')}>
          <TransferList filters={{ office: realOffice(office), open: 'true' }} />
        </Section>
      )}
      <Section title={t('records')}>
        <div className="flex flex-wrap gap-2">
          {records
            .filter((page) => hasOffices || page === 'disposals')
            .map((page) => (
              <ButtonLink key={page} to={pathOf(page)} variant="secondary">
                {t(`${page}.title`)}
              </ButtonLink>
            ))}
        </div>
      </Section>
    </div>
  );
}
