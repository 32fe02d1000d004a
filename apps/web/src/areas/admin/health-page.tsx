import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailedJobs } from '../../features/health/failed-jobs.tsx';
import { JobSummary } from '../../features/health/job-summary.tsx';
import { SettingsHeader } from '../../features/settings/settings-header.tsx';
import { Section } from '../../features/shell/section.tsx';

export default function HealthPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div className="max-w-3xl">
      <SettingsHeader section="health" />
      <div className="space-y-8">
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
