import { type ReportView, todayIn } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Button, toast, useReportWording } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { useOfficeName, useOffices } from '../offices/use-offices.ts';
import { reportQuery } from '../reports/queries.ts';
import { patchReport } from '../reports/writes.ts';
import { KeptAtForm } from './kept-at-form.tsx';
import { MentionLink } from './mention-link.tsx';

function InsideBag({ report, bagId }: { report: ReportView; bagId: string }): ReactNode {
  const { t } = useTranslation('custody');
  const { title } = useReportWording();
  const officeName = useOfficeName();
  const { data: bag } = useQuery(reportQuery(bagId));
  const { take, busy, notice } = useDecisions({ onDecided: ({ text }) => toast(text) });
  const { officeId, keptAt, transferId, dueOn } = report;
  const isThere = dueOn !== null && !transferId;
  const takeOut = {
    label: t('inside.takeOut'),
    seen: [report],
    run: () => patchReport(report, { containerId: null }),
    verdict: { text: t('inside.takenOut') },
  };

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <div className="min-w-0 wrap-anywhere">
          <p className="flex flex-wrap gap-x-2">
            <span className="font-semibold">{t('inside.title')}</span>
            {bag && <MentionLink mention={{ ...bag, title: title(bag) }} />}
          </p>
          {isThere && (
            <p>{[officeId && officeName(officeId), keptAt].filter(Boolean).join(' · ')}</p>
          )}
        </div>
        {isThere && (
          <Button variant="secondary" size="small" busy={busy} onClick={() => take(takeOut)}>
            {takeOut.label}
          </Button>
        )}
      </div>
      {notice}
    </>
  );
}

/** The way to move a found thing, and how long it is held. */
export function Whereabouts({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('custody');
  const { date } = useReportWording();
  const hasOffices = useOffices().length > 0;
  const { timeZone } = usePortal();
  const { status, containerId, dueOn } = report;
  const isDue = dueOn !== null && dueOn <= todayIn(timeZone);

  return (
    <>
      {containerId && <InsideBag report={report} bagId={containerId} />}
      {!containerId && status !== 'resolved' && <KeptAtForm report={report} />}
      {/* What is inside a bag is disposed of with the bag, on that one's day. */}
      {dueOn && !containerId && (hasOffices || isDue) && (
        <p className="text-muted">{t(isDue ? 'dueSince' : 'dueOn', { date: date(dueOn) })}</p>
      )}
    </>
  );
}
