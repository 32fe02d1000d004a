import { ErrorState, Loading, PageHeader, Section, Skeleton } from '@reunion/ui';
import { FilterSelect, useTableUrlState } from '@reunion/ui/table';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskSummary } from '../../features/desk/desk-summary.tsx';
import { UrgentBanner } from '../../features/desk/urgent-banner.tsx';
import { Slot } from '../../features/plugins/slot.tsx';
import { ReportTable } from '../../features/report-table/report-table.tsx';
import { ReportButtons } from '../../features/reports/report-buttons.tsx';
import { SetUpChecklist } from '../../features/set-up/checklist.tsx';
import { ActivityChart } from '../../features/statistics/activity-chart.tsx';
import { statisticsQuery } from '../../features/statistics/queries.ts';
import { Totals } from '../../features/statistics/totals.tsx';

const PERIODS = ['7', '30', '91', '365'] as const;

export default function AdminDashboardPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { chosen, change } = useTableUrlState([]);
  const period = chosen('days', PERIODS) ?? '30';
  const { data, error, refetch } = useQuery(statisticsQuery(Number(period)));

  function chart(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (data) return <ActivityChart days={data.days} />;
    return (
      <Loading>
        <Skeleton className="h-60" />
      </Loading>
    );
  }

  return (
    <>
      <PageHeader title={t('dashboard.title')} />
      <div className="space-y-6">
        <UrgentBanner />
        <SetUpChecklist />
        <Totals totals={data?.totals} failed={Boolean(error)} />
        <DeskSummary />
        <div className="grid grid-cols-1 gap-x-3 gap-y-6 xl:grid-cols-[2fr_1fr]">
          <Section
            title={t('chart.title')}
            aside={
              <div className="max-sm:mt-2">
                <FilterSelect
                  label={t('chart.period')}
                  value={period}
                  options={PERIODS.map((value) => ({ value, label: t(`chart.periods.${value}`) }))}
                  onChange={(days) => change({ days })}
                />
              </div>
            }
          >
            {chart()}
          </Section>
          <div className="grid grid-cols-1 gap-3 xl:pt-10.5">
            <Slot name="admin.dashboard" />
            <ReportButtons />
          </div>
        </div>
        <Section title={t('screens.review.title')}>
          <ReportTable screen="review" />
        </Section>
      </div>
    </>
  );
}
