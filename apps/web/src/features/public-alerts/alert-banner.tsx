import { viewerQuery } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { useIsOutsider } from '../portal/use-is-outsider.ts';
import { publicAlertsQuery } from '../reports/queries.ts';
import { useAlertSettingsPath } from '../shell/use-alert-settings-path.ts';
import { AlertCard } from './alert-card.tsx';

/** Several alerts stand side by side, so that the banner is as high with eight as with one. */
export function AlertBanner(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const outsider = useIsOutsider();
  // Staff have the case on their desk, and need the room on each of their screens.
  const isStaff = (useQuery(viewerQuery).data?.user?.role ?? 'user') !== 'user';
  const isShown = !outsider && !isStaff;
  const settingsPath = useAlertSettingsPath();
  // Nothing shows while it loads or fails: the page below is what the reader came for.
  const { data } = useQuery({ ...publicAlertsQuery, enabled: isShown });
  const alerts = data?.items.filter(({ report }) => pathname !== `/reports/${report.id}`) ?? [];
  if (!isShown || alerts.length === 0) return null;

  const more = data?.nextCursor ? '+' : '';
  return (
    <aside
      id="public-alerts"
      aria-labelledby="public-alerts-title"
      className="border-t-4 border-danger bg-danger-soft print:hidden"
    >
      <div className="page-width pb-2">
        <div className="flex items-center justify-between gap-3 text-sm">
          <p id="public-alerts-title" className="flex items-center gap-2 font-bold text-danger">
            <Megaphone className="size-4 shrink-0" />
            {alerts.length > 1
              ? t('publicAlert.several', { number: `${alerts.length}${more}` })
              : t('publicAlert.title')}
          </p>
          <Link
            to={settingsPath}
            className="shrink-0 py-1.5 font-medium underline underline-offset-3"
          >
            {t('publicAlert.get')}
          </Link>
        </div>
        <ul className="-mx-1 flex snap-x scroll-px-1 gap-2 overflow-x-auto p-1">
          {alerts.map(({ id, report }) => (
            <li key={id} className="w-[88%] shrink-0 snap-start only:w-full sm:w-88 sm:only:w-full">
              <AlertCard report={report} />
            </li>
          ))}
          {more && (
            <li className="flex shrink-0 items-center px-3">
              <Link to="/products?category=person&direction=lost" className="py-2 link">
                {t('publicAlert.all')}
              </Link>
            </li>
          )}
        </ul>
      </div>
    </aside>
  );
}
