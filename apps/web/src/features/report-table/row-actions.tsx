import type { ReportView } from '@reunion/contracts';
import { Button, toast, useErrorText, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeReport } from '../reports/queries.ts';
import { movesFrom, type StatusMove } from '../reports/status-moves.ts';

export function RowActions({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['admin', 'app']);
  const { title } = useReportWording();
  const errorText = useErrorText();
  const change = useChangeReport(report.id);

  function confirm(move: StatusMove['name'], changed: ReportView): void {
    // A found child stays out of public view even when published, which must not be a surprise.
    const done = move === 'publish' && changed.audience === 'staff' ? 'publishForStaff' : move;
    toast(t(`reports.done.${done}`, { title: title(changed) }));
  }

  return (
    <div className="flex flex-wrap justify-end gap-1.5 lg:flex-nowrap">
      {movesFrom(report.status, true).map(({ name, to }, position) => (
        // Keyed by position, so that the focus stays put when Hide turns into Reopen.
        <Button
          key={position}
          size="small"
          variant={name === 'publish' ? 'primary' : 'secondary'}
          aria-label={t('reports.actionOn', {
            action: t(`app:actions.${name}`),
            title: title(report),
          })}
          onClick={() =>
            change.mutate({ status: to }, { onSuccess: (changed) => confirm(name, changed) })
          }
        >
          {t(`app:actions.${name}`)}
        </Button>
      ))}
      {change.error && (
        <p role="alert" className="text-danger">
          {errorText(change.error)}
        </p>
      )}
    </div>
  );
}
