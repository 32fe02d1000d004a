import type { TenantView } from '@reunion/contracts';
import { intlLocale } from '@reunion/contracts/languages';
import { classes } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const NEARLY_FULL = 0.8;

function storageText(bytes: number, locale: string): string {
  const [unit, size] = bytes < 1e9 ? ['megabyte', 1e6] : ['gigabyte', 1e9];
  return (bytes / size).toLocaleString(locale, { style: 'unit', unit, maximumFractionDigits: 1 });
}

function QuotaBar({ used, quota }: { used: number; quota: number }): ReactNode {
  const share = used >= quota ? 1 : used / quota;
  const tone = share < NEARLY_FULL ? 'bg-accent' : 'bg-sun';
  return (
    <span className="mt-1 block h-1 max-w-28 overflow-hidden rounded-full bg-line">
      <span
        className={classes('block h-full', share === 1 ? 'bg-danger' : tone)}
        style={{ width: `${share * 100}%` }}
      />
    </span>
  );
}

export function UsageFigures({ tenant: { usage, quotas } }: { tenant: TenantView }): ReactNode {
  const { t, i18n } = useTranslation('operator');
  const locale = intlLocale(i18n.language);

  const figure = (name: keyof typeof usage, quota?: number): ReactNode => (
    <div className="min-w-0">
      <dt className="text-xs text-muted">{t(`usage.${name}`)}</dt>
      <dd
        className={classes(
          'text-sm font-semibold tabular-nums',
          name === 'failedJobs' && usage[name] > 0 && 'text-danger',
        )}
      >
        {name === 'photoBytes'
          ? storageText(usage[name], locale)
          : usage[name].toLocaleString(locale)}
        {quota !== undefined && (
          <>
            <span className="font-normal text-muted"> {t('usage.of', { quota })}</span>
            <QuotaBar used={usage[name]} quota={quota} />
          </>
        )}
      </dd>
    </div>
  );

  return (
    <dl className="grid grid-cols-3 gap-x-4 gap-y-3 sm:grid-cols-6">
      {figure('reports', quotas.reports)}
      {figure('photos', quotas.photos)}
      {figure('photoBytes')}
      {figure('accounts')}
      {figure('staff', quotas.staff)}
      {figure('failedJobs')}
    </dl>
  );
}
