import type { ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { EditReport } from '../report-form/edit-report.tsx';
import { WithCategories } from '../reports/with-categories.tsx';

interface ReportEditorProps {
  report: ReportView;
  onSaved: () => void;
  onFailed: (error: Error) => void;
  onCancel: () => void;
}

export default function ReportEditor({ report, ...handlers }: ReportEditorProps): ReactNode {
  const { t } = useTranslation('admin');
  const { title } = useReportWording();
  const heading = useRef<HTMLHeadingElement>(null);
  const headingId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement;
    heading.current?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <section
      data-editor
      aria-labelledby={headingId}
      className="border-t border-line bg-paper p-3 text-base lg:p-5 dense:text-sm"
    >
      <div className="mx-auto max-w-3xl">
        <h2 ref={heading} id={headingId} tabIndex={-1} className="mb-3 text-lg heading">
          {t('reports.editing', { title: title(report) })}
        </h2>
        <WithCategories>
          {(categories) => {
            const category = categories.find(({ key }) => key === report.category);
            return category && <EditReport report={report} category={category} {...handlers} />;
          }}
        </WithCategories>
      </div>
    </section>
  );
}
