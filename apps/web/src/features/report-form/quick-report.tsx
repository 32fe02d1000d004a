import type { CategoryDefinition } from '@reunion/contracts';
import { type QuickReportProps, useViewer } from '@reunion/plugin-sdk/web';
import { FieldGrid } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CategorySelect } from '../reports/category-select.tsx';
import { NotOffered } from '../reports/not-offered.tsx';
import { WithCategories } from '../reports/with-categories.tsx';
import { blankReport } from './form-values.ts';
import type { CategoryChoice } from './photo-suggestions.tsx';
import { postReport } from './post-report.ts';
import { QuickFields } from './report-fields.tsx';
import { ReportForm } from './report-form.tsx';
import { useReportRules } from './use-report-rules.ts';

interface QuickFormProps extends QuickReportProps {
  category: CategoryDefinition;
  choice: CategoryChoice;
}

function QuickForm({ category, choice, after, onSent }: QuickFormProps): ReactNode {
  const { t } = useTranslation('report-form');
  const rules = useReportRules(category, 'found');
  const blank = blankReport(rules, useViewer().user);
  const { officeId = blank.officeId } = after ?? {};
  const place = rules.placeLevels.map((_, level) => after?.place[level] ?? '');
  return (
    <ReportForm
      fields={QuickFields}
      readsPhoto
      choice={choice}
      rules={rules}
      draftName={`${category.key}:quick`}
      initial={{ report: { ...blank, place, officeId, keptAt: after?.keptAt ?? '' }, photos: [] }}
      texts={{
        submit: t('quick.submit'),
        sending: t('presets.other.sending'),
        failed: (status) => t('presets.other.failed', { status: status ?? '' }),
      }}
      send={postReport}
      onSent={onSent}
    />
  );
}

export default function QuickReport(props: QuickReportProps): ReactNode {
  const [chosen, choose] = useState(props.after?.category ?? 'item');
  return (
    <WithCategories>
      {(all) => {
        const categories = all.filter(({ subject, enabled }) => enabled && subject !== 'person');
        const category = categories.find(({ key }) => key === chosen) ?? categories[0];
        if (!category) return <NotOffered others={all.some(({ enabled }) => enabled)} />;
        return (
          <div className="space-y-3">
            <FieldGrid>
              <CategorySelect categories={categories} value={category.key} onChange={choose} />
            </FieldGrid>
            <QuickForm {...props} category={category} choice={{ categories, choose }} />
          </div>
        );
      }}
    </WithCategories>
  );
}
