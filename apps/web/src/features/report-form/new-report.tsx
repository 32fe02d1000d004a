import type { CategoryDefinition, Direction, ReportView } from '@reunion/contracts';
import { api, useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Dialog, Notice } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { ReportPreset } from '../reports/presets.ts';
import { blankReport, filesOf } from './form-values.ts';
import { ReportForm } from './report-form.tsx';
import { useReportRules } from './use-report-rules.ts';

interface ReceiptProps {
  report: ReportView;
  message: string;
  onClose: () => void;
}

function Receipt({ report, message, onClose }: ReceiptProps): ReactNode {
  const { t } = useTranslation(['app', 'ui']);
  return (
    <Dialog
      title={t('receipt.title')}
      onClose={onClose}
      actions={
        <>
          <Button variant="secondary" onClick={onClose}>
            {t('ui:close')}
          </Button>
          <ButtonLink to={`/reports/${report.id}`}>{t('receipt.view')}</ButtonLink>
        </>
      }
    >
      <p>{message}</p>
      <div className="rounded-xl bg-accent-soft p-4 text-center">
        <p className="text-sm text-muted">{t('receipt.reference')}</p>
        <p className="font-mono text-3xl font-bold text-accent-deep select-all">
          {report.reference}
        </p>
      </div>
      <p className="text-muted">{t('receipt.keep')}</p>
      {report.status === 'pending' && <Notice tone="warning">{t('statusNotice.pending')}</Notice>}
    </Dialog>
  );
}

interface NewReportProps {
  category: CategoryDefinition;
  direction: Direction;
  /** Whose texts to use. */
  wording: ReportPreset['path'] | 'other';
}

export function NewReport({ category, direction, wording }: NewReportProps): ReactNode {
  const { t } = useTranslation();
  const { user } = useViewer();
  const rules = useReportRules(category, direction);
  // The last report also keys the form, which makes it blank and ready for the next one.
  const [last, setLast] = useState<ReportView>();
  const [receiptOpen, setReceiptOpen] = useState(false);

  return (
    <>
      <ReportForm
        key={last?.id}
        rules={rules}
        draftName={`${category.key}:${direction}`}
        initial={{ report: blankReport(rules, user), photos: [] }}
        texts={{
          submit: t('form.submit'),
          sending: t(`presets.${wording}.sending`),
          failed: t(`presets.${wording}.failed`),
        }}
        send={({ report, photos }, { idempotencyKey, onProgress }) =>
          api('POST /reports', {
            body: report,
            files: { field: 'photos', bodyField: 'report', items: filesOf(photos) },
            headers: { 'idempotency-key': idempotencyKey },
            onProgress,
          })
        }
        onSent={(report) => {
          setLast(report);
          setReceiptOpen(true);
        }}
      />
      {last && receiptOpen && (
        <Receipt
          report={last}
          message={t(`presets.${wording}.sent`)}
          onClose={() => {
            // The page cannot take the focus until the modal has gone.
            flushSync(() => setReceiptOpen(false));
            document.getElementById('main')?.focus();
            window.scrollTo(0, 0);
          }}
        />
      )}
    </>
  );
}
