import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NewReport } from '../../features/report-form/new-report.tsx';
import type { ReportPreset } from '../../features/reports/presets.ts';
import { WithCategories } from '../../features/reports/with-categories.tsx';

export function PresetReportPage({ preset }: { preset: ReportPreset }): ReactNode {
  const { t } = useTranslation();
  const { path, direction } = preset;
  return (
    <div className="max-w-3xl">
      <PageHeader title={t(`presets.${path}.title`)} lead={t('form.lead')} />
      <WithCategories>
        {(categories) => {
          const category = categories.find(({ key }) => key === preset.category);
          return category && <NewReport category={category} direction={direction} wording={path} />;
        }}
      </WithCategories>
    </div>
  );
}
