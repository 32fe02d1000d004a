import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailedJobs } from '../../features/health/failed-jobs.tsx';
import { JobSummary } from '../../features/health/job-summary.tsx';
import { PluginList } from '../../features/health/plugin-list.tsx';
import { Section } from '../../features/shell/section.tsx';

export default function HealthPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div className="max-w-3xl">
      <PageHeader title={t('health.title')} lead={t('health.lead')} />
      <div className="space-y-8">
        <Section title={t('health.plugins')}>
          <PluginList />
        </Section>
        <Section title={t('health.work')}>
          <JobSummary />
        </Section>
        <Section title={t('health.failures')}>
          <FailedJobs />
        </Section>
      </div>
    </div>
  );
}
