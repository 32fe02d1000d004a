import type { HandoverView, ReportView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { HandHelping, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface HandoverStepProps {
  report: ReportView;
  handover: HandoverView;
}

/** The way to the handover, or to its receipt. */
export function HandoverStep({ report, handover }: HandoverStepProps): ReactNode {
  const { t } = useTranslation('casework');
  const timeText = useTimeText();
  const { receipt, canHandOver, needsCode, expectedName: name } = handover;
  if (!receipt && !canHandOver) return null;

  function standing(): string {
    if (receipt) {
      return t('handover.done', { name: receipt.receiverName, time: timeText(receipt.createdAt) });
    }
    if (needsCode) return t('handover.awaitsCode', { name });
    return name ? t('handover.awaits', { name }) : t('handover.whenever');
  }

  return (
    <div className="flex flex-wrap items-center justify-between gap-3 p-4">
      <p className="min-w-0 flex-1 basis-56 wrap-anywhere">{standing()}</p>
      {receipt ? (
        <ButtonLink to={`/reports/${report.id}/receipt`} variant="secondary" icon={ReceiptText}>
          {t('receipt.open')}
        </ButtonLink>
      ) : (
        <ButtonLink
          to={`/reports/${report.id}/handover`}
          variant={name ? 'primary' : 'secondary'}
          icon={HandHelping}
        >
          {t('handover.start')}
        </ButtonLink>
      )}
    </div>
  );
}
