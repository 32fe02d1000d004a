import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { FieldGrid } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { blankReport } from '../report-form/form-values.ts';
import { postReport } from '../report-form/post-report.ts';
import { ReportForm } from '../report-form/report-form.tsx';
import { useReportRules } from '../report-form/use-report-rules.ts';
import { CategorySelect } from '../reports/category-select.tsx';
import { EnquiryFields } from './enquiry-fields.tsx';

interface EnquiryFormProps {
  categories: [CategoryDefinition, ...CategoryDefinition[]];
  onSent: (report: ReportView) => void;
}

/** The caller is already talking. It waits a frame, since a new page first takes the focus itself. */
function focusFirstField(area: HTMLElement | null): void {
  requestAnimationFrame(() => area?.querySelector<HTMLElement>('select, input')?.focus());
}

export function EnquiryForm({ categories, onSent }: EnquiryFormProps): ReactNode {
  const { t } = useTranslation(['enquiries', 'report-form', 'offices']);
  const [chosen, choose] = useState('item');
  const category = categories.find(({ key }) => key === chosen) ?? categories[0];
  const rules = useReportRules(category, 'lost');
  const blank = blankReport(rules, useViewer().user);

  return (
    <div ref={focusFirstField} className="space-y-3">
      {categories.length > 1 && (
        <FieldGrid>
          <CategorySelect categories={categories} value={category.key} onChange={choose} />
        </FieldGrid>
      )}
      <ReportForm
        fields={EnquiryFields}
        fromCaller
        pointsOutDuplicates
        rules={rules}
        draftName={`${category.key}:enquiry`}
        initial={{ report: { ...blank, audience: 'staff' }, photos: [] }}
        texts={{
          submit: t('submit'),
          sending: t('report-form:presets.other.sending'),
          failed: () => t('failed'),
        }}
        send={postReport}
        onSent={onSent}
      />
    </div>
  );
}
