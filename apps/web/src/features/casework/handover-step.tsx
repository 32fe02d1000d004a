import type { HandoverView, ReportView } from '@reunion/contracts';
import { endedWell } from '@reunion/contracts/outcomes';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { ButtonLink, ErrorNotice } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { HandHelping, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PickUpNotice } from '../offices/pick-up-notice.tsx';
import { isActive } from './is-active.ts';
import { handoverQuery } from './queries.ts';

const DONE = {
  collection: 'handover.done',
  proxy: 'handover.done',
  courier: 'returns:receipt.sentOn',
} as const;

function Step({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 p-4 max-sm:*:grow">
      <p className="min-w-0 flex-1 basis-56 wrap-anywhere">{text}</p>
      {children}
    </div>
  );
}

function NextHandover({ report, terms }: { report: ReportView; terms: HandoverView }): ReactNode {
  const { t } = useTranslation(['casework', 'returns']);
  const { needsCode, needsGuardianCheck, expectedName: name } = terms;
  if (report.transferId) return <Step text={t('returns:place.inTransitText')} />;

  function standing(): string {
    if (needsCode) return t(name ? 'handover.awaitsCode' : 'handover.awaitsCodeUnnamed', { name });
    if (name) return t('handover.awaits', { name });
    return t(needsGuardianCheck ? 'handover.child' : 'handover.whenever');
  }

  return (
    <Step text={standing()}>
      <ButtonLink
        to={`/reports/${report.id}/handover`}
        variant={name || needsCode || needsGuardianCheck ? 'primary' : 'secondary'}
        icon={HandHelping}
      >
        {t('handover.start')}
      </ButtonLink>
    </Step>
  );
}

/** The way to the handover, and to the receipts of those that have taken place. */
export default function HandoverStep({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['casework', 'returns']);
  const timeText = useTimeText();
  const { data: terms, error } = useQuery(handoverQuery(report.id));
  if (error) return <ErrorNotice title={t('handover.loadFailed')} error={error} />;
  if (!terms?.canHandOver && !terms?.receipt) {
    // While the report is open, its match says this.
    return terms?.pickUp && !isActive(report) && <PickUpNotice pickUp={terms.pickUp} />;
  }

  const { canHandOver, receipt } = terms;
  return (
    <section
      aria-label={t('handover.title')}
      className="divide-y divide-line card dense:rounded-xl"
    >
      {canHandOver && <NextHandover report={report} terms={terms} />}
      {receipt && (
        <Step
          text={t(endedWell(report) ? DONE[receipt.method] : 'handover.earlier', {
            name: receipt.receiverName,
            time: timeText(receipt.createdAt),
          })}
        >
          <ButtonLink to={`/reports/${report.id}/receipt`} variant="secondary" icon={ReceiptText}>
            {t('receipt.open')}
          </ButtonLink>
        </Step>
      )}
    </section>
  );
}
