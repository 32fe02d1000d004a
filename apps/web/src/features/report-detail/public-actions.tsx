import type { ReportView } from '@reunion/contracts';
import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ClaimButton } from '../conversations/claim-button.tsx';
import { TipButton } from '../conversations/tip-button.tsx';
import { isClaimable, purposeOfTip } from '../conversations/tip-purpose.ts';
import { CallLine } from './call-line.tsx';

/** What someone who recognises an open report can do about it. */
export function PublicActions({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('conversations');
  const { user } = useViewer();
  const toClaim = usePortal().sendsTexts ? 'invite.byText' : 'invite.signIn';
  if (report.canEdit || report.status !== 'open') return null;

  const purpose = purposeOfTip(report);
  return (
    <div className="@container space-y-3 rounded-2xl bg-accent-soft p-4 sm:p-6">
      <div>
        <h2 className="text-xl heading">{t(`invite.${purpose}`)}</h2>
        {!user && <p>{t(purpose === 'ask' ? toClaim : 'invite.noAccount')}</p>}
      </div>
      <div className="flex flex-wrap gap-2 *:grow @md:*:grow-0">
        {isClaimable(report) && <ClaimButton report={report} />}
        <TipButton report={report} />
      </div>
      <CallLine report={report} />
    </div>
  );
}
