import type { ConversationView, ReportView } from '@reunion/contracts';
import { ButtonLink, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReachStaff } from '../contact/reach-staff.tsx';
import { PickUpNotice } from '../offices/pick-up-notice.tsx';
import { ClaimButton } from './claim-button.tsx';
import { PickUpCode } from './pick-up-code.tsx';
import { isClaimable } from './tip-purpose.ts';
import { useMyClaims } from './use-my-claims.ts';

interface NextStepProps {
  conversation: ConversationView;
}

function AfterRejection({ conversation: { report, reference } }: NextStepProps): ReactNode {
  const { t } = useTranslation('conversations');
  return (
    <Notice title={t('next.rejected.title')}>
      <p>{t('next.rejected.sender', { reference })}</p>
      {report && isClaimable(report) && <AnotherTry report={report} />}
      <ReachStaff />
    </Notice>
  );
}

function AnotherTry({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('conversations');
  const { triesLeft = 0 } = useMyClaims(report.id);
  return triesLeft > 0 && <ClaimButton report={report} label={t('claim.again')} />;
}

/** Where a conversation stands, and what this viewer should do about it. */
export function NextStep({ conversation }: NextStepProps): ReactNode {
  const { t } = useTranslation('conversations');
  const { kind, state, side, report, pickUpCode, pickUp, canDecide, withStaff } = conversation;

  if (pickUpCode) return <PickUpCode code={pickUpCode} conversation={conversation} />;
  if (pickUp) return <PickUpNotice pickUp={pickUp} />;
  if (state === 'closed' && kind === 'claim' && side === 'sender') {
    return (
      <Notice title={t('next.ended.title')}>
        <p>{t('next.ended.text', { reference: conversation.reference })}</p>
        <ReachStaff />
      </Notice>
    );
  }
  if (state === 'closed') return <Notice>{t('next.closed')}</Notice>;
  if (state === 'collected') return <Notice tone="success">{t('next.collected')}</Notice>;
  if (state === 'rejected') {
    if (side === 'sender') return <AfterRejection conversation={conversation} />;
    return <Notice>{t('next.rejected.judge')}</Notice>;
  }
  if (state === 'approved') {
    return (
      <Notice tone="success" title={t('next.approved.title')}>
        <p>{t(withStaff ? 'next.approved.atDesk' : 'next.approved.text')}</p>
        {withStaff && !(report?.keptAt || report?.officeId || report?.transferId) && (
          <p>{t('next.approved.toBring')}</p>
        )}
        {canDecide && report && (
          <ButtonLink to={`/reports/${report.id}`} size="small">
            {t('next.approved.handOver')}
          </ButtonLink>
        )}
      </Notice>
    );
  }
  if (kind === 'tip') return side === 'reporter' && <Notice>{t('next.unchecked')}</Notice>;
  if (side === 'sender') return <Notice title={t('next.sent')}>{t('next.waiting')}</Notice>;
  return <Notice>{t(canDecide ? 'next.judge' : 'next.judgedByOthers')}</Notice>;
}
