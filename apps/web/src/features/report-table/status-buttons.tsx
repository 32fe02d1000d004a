import type { ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { RowButton } from '@reunion/ui/table';
import type { ReactNode } from 'react';
import type { Decision } from '../decisions/decision.ts';
import { useReportChoices } from '../decisions/use-report-choices.ts';

interface StatusButtonsProps {
  report: ReportView;
  busy: boolean;
  onPress: (decision: Decision) => void;
}

export function StatusButtons({ report, busy, onPress }: StatusButtonsProps): ReactNode {
  const { title } = useReportWording();
  const { publish, hide, reopen } = useReportChoices();

  return [publish(report), reopen(report) || hide(report)].map(
    (choice, position) =>
      choice && (
        // Keyed by position, so that the focus stays put when Hide turns into Reopen.
        <RowButton
          key={position}
          icon={choice.icon}
          label={choice.label}
          rowName={title(report)}
          due={choice.primary}
          aria-disabled={busy}
          onClick={() => onPress(choice)}
        />
      ),
  );
}
