import type { PartnerMatchView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { MatchActions } from '../partners/match-actions.tsx';
import { MatchDetails } from '../partners/match-details.tsx';
import { partnerMatchesQuery } from '../partners/queries.ts';
import { stageOf } from '../partners/stage.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useOpenReport } from './use-open-report.ts';

function PartnerMatch({ item: match, ...handlers }: EntryProps<PartnerMatchView>): ReactNode {
  const open = useOpenReport();
  return (
    <>
      <div className="space-y-3 p-4">
        <MatchDetails match={match} />
        {stageOf(match) !== 'received' && <ReportSheet reports={[match.report]} />}
      </div>
      <div className="bottom-0 rounded-b-2xl border-t border-line bg-white p-3 lg:sticky">
        <MatchActions match={match} withKeys departure={open(match.reportId)} {...handlers} />
      </div>
    </>
  );
}

export function PartnerQueue(): ReactNode {
  const { t } = useTranslation(['partners', 'matches', 'standing']);
  const { title } = useReportWording();

  function standingOf(match: PartnerMatchView): string {
    const stage = stageOf(match);
    const isReferred = stage === 'sent' || stage === 'received';
    return t(isReferred ? `queue.${stage}` : `matches:band.${match.band}`);
  }

  return (
    <Queue
      name="partners"
      source={partnerMatchesQuery()}
      summarise={(match) => ({
        report: match.report,
        title: title(match.report),
        detail: `${standingOf(match)} · ${match.partnerName}`,
      })}
      reportsOf={({ report }) => [report]}
      Entry={PartnerMatch}
    />
  );
}
