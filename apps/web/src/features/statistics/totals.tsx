import type { StatisticsView } from '@reunion/contracts';
import { intlLocale } from '@reunion/contracts/languages';
import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { classes, Skeleton } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

const TOTALS = [
  { total: 'lostDocuments', to: '/productadmin' },
  { total: 'foundDocuments', to: '/foundd' },
  { total: 'lostItems', to: '/admin/reports?direction=lost' },
  { total: 'foundItems', to: '/admin/reports?direction=found' },
  { total: 'users', to: '/customers' },
  { total: 'lostPersons', to: '/transactions' },
  { total: 'foundPersons', to: '/orders' },
  { total: 'returned', to: '/admin/reports?status=resolved' },
] as const;

interface TotalsProps {
  totals: StatisticsView['totals'] | undefined;
  failed: boolean;
}

export function Totals({ totals, failed }: TotalsProps): ReactNode {
  const { t, i18n } = useTranslation('admin');
  const { role } = useViewer();
  const { subjects } = usePortal();
  const [people, documents] = [subjects.includes('person'), subjects.includes('document')];
  // The row has six places, so items get theirs when people or documents give two up.
  const items = subjects.includes('item') && !(people && documents);
  const shown = {
    lostDocuments: documents,
    foundDocuments: documents,
    lostItems: items,
    foundItems: items,
    lostPersons: people,
    foundPersons: people,
    users: true,
    returned: true,
  };

  return (
    <ul
      aria-label={t('totals.title')}
      className="grid grid-cols-2 gap-3 sm:grid-cols-3 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none"
    >
      {TOTALS.filter(({ total }) => shown[total]).map(({ total, to }) => {
        const label = t(`totals.${total}.label`);
        return (
          <li
            key={total}
            className="relative flex flex-col justify-between gap-1 card rounded-xl p-3.5 transition has-[a]:hover:border-accent-mist has-[a]:hover:shadow-raised"
          >
            <p className="text-[0.8125rem] leading-snug text-muted">
              {total === 'users' && role !== 'admin' ? (
                label
              ) : (
                <Link to={to} className="stretched">
                  {label}
                </Link>
              )}
            </p>
            <div className={classes(failed && 'text-danger')}>
              <p className="text-2xl font-semibold tabular-nums">
                {failed
                  ? t('totals.error')
                  : (totals?.[total].toLocaleString(intlLocale(i18n.language)) ?? (
                      <Skeleton className="h-8 w-12" />
                    ))}
              </p>
              {failed && <p className="text-xs">{t(`totals.${total}.failed`)}</p>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
