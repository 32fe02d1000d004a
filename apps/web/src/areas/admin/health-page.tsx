import { Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Backlog } from '../../features/health/backlog.tsx';
import { FailedJobs } from '../../features/health/failed-jobs.tsx';
import { JobSummary } from '../../features/health/job-summary.tsx';
import { PluginStates } from '../../features/health/plugin-states.tsx';
import { SettingsHeader } from '../../features/settings/settings-header.tsx';

export default function HealthPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div className="max-w-3xl">
      <SettingsHeader section="health" />
      <div className="space-y-8">
        <Section title={t('health.work')}>
          <JobSummary />
          <Backlog />
        </Section>
        <Section title={t('health.failures')}>
          <FailedJobs />
        </Section>
        <Section title={t('health.models')}>
          <PluginStates />
        </Section>
      </div>
    </div>
  );
}
