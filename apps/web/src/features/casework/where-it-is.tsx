import type { ReportView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';
import { BatchLink } from './custody-record.tsx';
import { custodyQuery } from './queries.ts';

/** For staff, of a thing in stock: its office and shelf, or why it is not there. */
export default function WhereItIs({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('custody');
  const officeName = useOfficeName();
  const { id, officeId, keptAt, transferId } = report;
  const entries = useQuery(custodyQuery(id)).data ?? [];
  const last = entries.at(-1);
  const ofTransfer = entries.findLast(({ batch }) => batch?.id === transferId);
  const absence = ofTransfer ?? (last?.step === 'not-found' ? last : undefined);

  if (absence) {
    const { step, toOfficeId, batch } = absence;
    const trouble = step === 'missing' || step === 'not-found' ? step : undefined;
    return (
      <Notice
        tone={trouble && 'warning'}
        title={t(`now.${trouble ?? 'sent'}`, { to: officeName(toOfficeId) })}
      >
        <BatchLink batch={batch} />
      </Notice>
    );
  }
  if (!officeId || transferId) return null;
  return (
    <p className="flex gap-2.5 card p-4 font-semibold dense:rounded-xl">
      <Warehouse className="mt-0.5 size-5 shrink-0 text-accent dense:mt-0" />
      <span className="min-w-0 wrap-anywhere">
        {t('now.kept', { place: [officeName(officeId), keptAt].filter(Boolean).join(' · ') })}
      </span>
    </p>
  );
}
