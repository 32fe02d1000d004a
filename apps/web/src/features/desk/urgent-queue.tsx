import type { CaseView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { UntakenNotice } from '../cases/untaken-notice.tsx';
import { useCaseChoices } from '../cases/use-case-choices.ts';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { EntryBody } from './entry-body.tsx';
import { untakenQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useOpenReport } from './use-open-report.ts';

function Untaken({ item: file, ...handlers }: EntryProps<CaseView>): ReactNode {
  const { take } = useCaseChoices(file);
  const open = useOpenReport();
  return (
    <EntryBody choices={[take, open(file.id)]} {...handlers}>
      <UntakenNotice file={file} />
      <ReportSheet reports={[file.report]} />
    </EntryBody>
  );
}

export function UrgentQueue(): ReactNode {
  const { title, when } = useReportWording();
  return (
    <Queue
      name="urgent"
      source={untakenQuery}
      summarise={({ report }) => ({ report, title: title(report), detail: when(report) })}
      reportsOf={({ report }) => [report]}
      Entry={Untaken}
    />
  );
}
