import { Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PresetForm } from '../../features/report-form/preset-form.tsx';
import type { ReportPreset } from '../../features/reports/presets.ts';
// oxlint-disable-next-line import/no-unassigned-import -- The form's receipt without a network.
import '../guest/outbox-page.tsx';

export default function InlineReportForm({ preset }: { preset: ReportPreset }): ReactNode {
  const { t } = useTranslation('report-form');
  return (
    <div className="max-w-3xl">
      <Section title={t(`presets.${preset.path}.title`)}>
        <PresetForm preset={preset} />
      </Section>
    </div>
  );
}
