import type { SightingView } from '@reunion/contracts';
import { ErrorNotice, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { reportQuery } from '../reports/queries.ts';
import { SightingDetails } from '../sightings/sighting-details.tsx';
import { useSightingChoices } from '../sightings/use-sighting-choices.ts';
import { EntryBody } from './entry-body.tsx';
import { unverifiedQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useOpenReport } from './use-open-report.ts';

function Sighting({ item: sighting, ...handlers }: EntryProps<SightingView>): ReactNode {
  const open = useOpenReport();
  const { id } = sighting.report;
  const { data: report, error } = useQuery(reportQuery(id));

  return (
    <EntryBody choices={[...useSightingChoices(sighting), open(id)]} {...handlers}>
      <SightingDetails sighting={sighting} report={report} />
      <ErrorNotice error={error} />
      {report && (
        <div className="border-t border-line pt-2">
          {/* Beside the witness's photo stand the person's own already. */}
          <ReportSheet reports={[sighting.photo ? { ...report, photos: [] } : report]} />
        </div>
      )}
      {!report && !error && (
        <Loading>
          <Skeleton className="h-48" />
        </Loading>
      )}
    </EntryBody>
  );
}

export function SightingQueue(): ReactNode {
  return (
    <Queue
      name="sightings"
      source={unverifiedQuery}
      summarise={({ report, place, urgent }) => ({
        report: null,
        title: report.title || report.reference,
        detail: place,
        urgent,
      })}
      reportsOf={() => []}
      Entry={Sighting}
    />
  );
}
