import type { ReactNode } from 'react';
import { NotOffered } from '../reports/not-offered.tsx';
import type { ReportPreset } from '../reports/presets.ts';
import { WithCategories } from '../reports/with-categories.tsx';
import { EmergencyNumbers } from './emergency-numbers.tsx';
import { NewReport } from './new-report.tsx';

export function PresetForm({ preset }: { preset: ReportPreset }): ReactNode {
  const { path, direction } = preset;
  return (
    <div className="space-y-5 dense:space-y-3">
      {path === 'reportform' && <EmergencyNumbers />}
      <WithCategories>
        {(categories) => {
          const category = categories.find(({ key }) => key === preset.category);
          if (!category?.enabled)
            return <NotOffered others={categories.some(({ enabled }) => enabled)} />;
          return <NewReport category={category} direction={direction} wording={path} />;
        }}
      </WithCategories>
    </div>
  );
}
