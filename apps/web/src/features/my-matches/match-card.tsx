import type { MatchView } from '@reunion/contracts';
import { Badge, ButtonLink } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReachStaff } from '../contact/reach-staff.tsx';
import { ClaimButton } from '../conversations/claim-button.tsx';
import { TipButton } from '../conversations/tip-button.tsx';
import { isClaimable } from '../conversations/tip-purpose.ts';
import { useMyClaims } from '../conversations/use-my-claims.ts';
import { PickUpNotice } from '../offices/pick-up-notice.tsx';
import { Likeness } from '../reports/likeness.tsx';
import { ReportSummary } from '../reports/report-summary.tsx';
import { NotMineButton } from './not-mine-button.tsx';

function Confirmed({ match }: { match: MatchView }): ReactNode {
  const { t } = useTranslation(['matches', 'conversations', 'returns']);
  const { underWay } = useMyClaims(match.reportId);
  if (underWay) {
    return (
      <ButtonLink to={`/conversations/${underWay.id}`}>{t('conversations:claim.see')}</ButtonLink>
    );
  }
  return (
    <div className="space-y-3 rounded-xl bg-success-soft p-4">
      <p>
        {t(match.pickUp?.state === 'ready' ? 'returns:pickUp.bring' : 'confirmed.next')}{' '}
        <span className="font-mono font-bold whitespace-nowrap">{match.own.reference}</span>
      </p>
      <ReachStaff />
    </div>
  );
}

function Suggested({ match: { id, own, report, canReject } }: { match: MatchView }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2 *:grow sm:*:grow-0">
      {report && isClaimable(report) && <ClaimButton report={report} lostReportId={own.id} />}
      {report?.direction === 'lost' && !report.canEdit && <TipButton report={report} />}
      {canReject && <NotMineButton matchId={id} />}
    </div>
  );
}

export function MatchCard({ match }: { match: MatchView }): ReactNode {
  const { t } = useTranslation('matches');
  const { own, report } = match;
  const confirmed = match.state === 'confirmed';
  return (
    <li className="flex flex-col gap-3 card p-4">
      <h3 className="text-sm text-muted">
        {t('forReport', { title: own.title || own.reference })}
      </h3>
      {report ? <ReportSummary report={report} /> : <p>{t('confirmed.unpublished')}</p>}
      <div className="flex-1">
        <Likeness
          likeness={match}
          badge={confirmed ? <Badge tone="success">{t('confirmed.badge')}</Badge> : undefined}
        />
      </div>
      {match.pickUp && <PickUpNotice pickUp={match.pickUp} />}
      {confirmed ? <Confirmed match={match} /> : <Suggested match={match} />}
    </li>
  );
}
