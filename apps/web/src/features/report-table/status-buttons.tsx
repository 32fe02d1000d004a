import type { ReportView } from '@reunion/contracts';
import { toast, useReportWording } from '@reunion/ui';
import { RowButton } from '@reunion/ui/table';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { movesFrom, type StatusMove } from '../reports/status-moves.ts';
import { useReportWrites } from './use-report-writes.ts';

interface StatusButtonsProps {
  report: ReportView;
  onFailed: (error: Error) => void;
}

export function StatusButtons({ report, onFailed }: StatusButtonsProps): ReactNode {
  const { t } = useTranslation('admin');
  const { title } = useReportWording();
  const { setStatus, refresh } = useReportWrites();
  const change = useMutation({
    mutationFn: ({ to }: StatusMove) => setStatus(report, to),
    onSuccess(changed, { name }) {
      // A found child stays out of public view even when published, which must not be a surprise.
      const done = name === 'publish' && changed.audience === 'staff' ? 'publishForStaff' : name;
      toast(t(`reports.done.${done}`, { title: title(changed) }));
      refresh();
    },
    onError: onFailed,
  });

  return movesFrom(report.status, true).map((move, position) => (
    // Keyed by position, so that the focus stays put when Hide turns into Reopen.
    <RowButton
      key={position}
      icon={move.icon}
      label={t(`reports.moves.${move.name}`)}
      rowName={title(report)}
      due={move.name === 'publish'}
      aria-busy={change.isPending}
      onClick={() => change.mutate(move)}
    />
  ));
}
