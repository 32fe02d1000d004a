import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PresetForm } from '../../features/report-form/preset-form.tsx';
import { NotOffered } from '../../features/reports/not-offered.tsx';
import type { ReportPreset } from '../../features/reports/presets.ts';
// oxlint-disable-next-line import/no-unassigned-import -- The form's receipt without a network.
import '../guest/outbox-page.tsx';

export function PresetReportPage({ preset }: { preset: ReportPreset }): ReactNode {
  const { t } = useTranslation('report-form');
  const { user } = useViewer();
  const { subjects } = usePortal();
  // An old link may lead here, and the page must not invite a report that the portal would refuse.
  if (!subjects.includes(preset.category))
    return <NotOffered as="h1" others={subjects.length > 0} />;
  return (
    <div className="max-w-3xl">
      <PageHeader
        title={t(`presets.${preset.path}.title`)}
        lead={t(user ? 'form.lead' : 'guest.lead')}
      />
      <PresetForm preset={preset} />
    </div>
  );
}
