import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { FieldGrid } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CategorySelect } from '../reports/category-select.tsx';
import { blankReport } from './form-values.ts';
import { postReport } from './post-report.ts';
import { QuickFields } from './report-fields.tsx';
import { ReportForm } from './report-form.tsx';
import { useReportRules } from './use-report-rules.ts';

interface DocumentInsideProps {
  bag: ReportView;
  /** Those of documents that are on. */
  categories: [CategoryDefinition, ...CategoryDefinition[]];
  onSent: (report: ReportView) => void;
  onCancel: () => void;
}

/** The short form for a document that was found inside an item, and so when and where that was. */
export function DocumentInside({ bag, categories, ...handlers }: DocumentInsideProps): ReactNode {
  const { t } = useTranslation('report-form');
  const [chosen, choose] = useState<string>();
  const category = categories.find(({ key }) => key === chosen) ?? categories[0];
  const rules = useReportRules(category, 'found');
  const report = {
    ...blankReport(rules, null),
    occurredOn: bag.occurredOn,
    place: rules.placeLevels.map((_, level) => bag.place[level] ?? ''),
    containerId: bag.id,
    officeId: undefined,
    keptAt: undefined,
  };

  return (
    <>
      {categories.length > 1 && (
        <FieldGrid>
          <CategorySelect categories={categories} value={category.key} onChange={choose} />
        </FieldGrid>
      )}
      <ReportForm
        {...handlers}
        fields={QuickFields}
        readsPhoto
        rules={rules}
        draftName={`${category.key}:inside:${bag.id}`}
        initial={{ report, photos: [] }}
        texts={{
          submit: t('quick.submitInside'),
          sending: t('presets.other.sending'),
          failed: (status) => t('presets.other.failed', { status: status ?? '' }),
        }}
        send={postReport}
      />
    </>
  );
}
