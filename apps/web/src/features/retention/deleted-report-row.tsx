import type { ReportView } from '@reunion/contracts';
import { api, useTimeText } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, toast, useReportWording } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { Eraser, RotateCcw } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DecisionDialog } from '../decisions/decision-dialog.tsx';
import { useReportWritten } from '../reports/queries.ts';
import { restoreReport } from '../reports/writes.ts';

interface DeletedReportRowProps {
  report: ReportView;
  restorableUntil: string;
  onGone: () => void;
}

export function DeletedReportRow({
  report,
  restorableUntil,
  onGone,
}: DeletedReportRowProps): ReactNode {
  const { t } = useTranslation(['retention', 'decisions']);
  const { title, kind } = useReportWording();
  const timeText = useTimeText();
  const written = useReportWritten();
  const [asking, setAsking] = useState(false);
  const titleId = useId();
  const params = { id: report.id };

  const restore = useMutation({
    mutationFn: () => restoreReport(report),
    onSuccess(restored) {
      written(restored);
      toast(t('deleted.restored'));
      onGone();
    },
  });
  const erase = useMutation({
    mutationFn: () => api('POST /reports/:id/erase', { params }),
    onSuccess() {
      toast(t('deleted.erased'));
      onGone();
    },
  });

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
      <div className="min-w-48 flex-1">
        <p id={titleId} className="font-semibold wrap-anywhere">
          {title(report)}
        </p>
        <p className="text-sm text-muted">
          {kind(report)} · {report.reference}
        </p>
        <p className="text-sm text-muted">
          {t('deleted.until', { time: timeText(restorableUntil) })}
        </p>
      </div>
      <div className="flex gap-2">
        <Button
          variant="secondary"
          size="small"
          icon={RotateCcw}
          aria-describedby={titleId}
          busy={restore.isPending}
          onClick={() => restore.mutate()}
        >
          {t('deleted.restore')}
        </Button>
        {report.actions.includes('erase') && (
          <Button
            variant="quiet"
            size="small"
            icon={Eraser}
            aria-describedby={titleId}
            onClick={() => setAsking(true)}
          >
            {t('deleted.erase')}
          </Button>
        )}
      </div>
      <div className="w-full empty:hidden">
        <ErrorNotice error={restore.error} />
      </div>
      {asking && (
        <DecisionDialog
          intents={[{ action: 'erase', reportId: report.id }]}
          seen={[report]}
          destructive
          title={t('deleted.question', { reference: report.reference })}
          action={t('deleted.erase')}
          busy={erase.isPending}
          error={erase.error}
          onAgree={() => erase.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('deleted.warning')}</p>
        </DecisionDialog>
      )}
    </li>
  );
}
