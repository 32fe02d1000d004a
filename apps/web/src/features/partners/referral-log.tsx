import type { CategoryDefinition, PartnerMatchView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { ArrowDownLeft, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFieldLabels } from './referred-rows.ts';

interface ReferralLogProps {
  match: PartnerMatchView;
  categories: CategoryDefinition[];
}

/** Who sent each referral and when, and of our own what they held. */
export function ReferralLog({ match, categories }: ReferralLogProps): ReactNode {
  const { t } = useTranslation('partners');
  const timeText = useTimeText();
  const { report, referrals, partnerName: partner } = match;
  const labels = useFieldLabels(
    categories.find(({ key }) => key === report.category)?.properties ?? [],
  );

  return (
    <ol aria-label={t('log.title')} className="space-y-2">
      {referrals.map(({ id, incoming, sentBy, createdAt, fields, photoCount, message }) => {
        const Icon = incoming ? ArrowDownLeft : ArrowUpRight;
        const sent = [
          t('log.reference'),
          // A property that has since been archived has only its key left.
          ...fields.map((field) => labels.get(field) ?? field.replace('properties.', '')),
          ...(photoCount > 0 ? [t('log.photos', { count: photoCount })] : []),
        ];
        return (
          <li key={id} className="flex gap-2 rounded-xl border border-line p-3">
            <Icon className="mt-0.5 size-4 shrink-0 text-accent" />
            <div className="min-w-0 space-y-1 wrap-anywhere">
              <p className="flex flex-wrap items-baseline gap-x-3">
                <span className="font-semibold">
                  {t(incoming ? 'log.received' : 'log.sent', { partner })}
                </span>{' '}
                <span className="text-sm text-muted">
                  {sentBy || t('log.formerStaff')} · {timeText(createdAt)}
                </span>
              </p>
              {!incoming && <p className="text-sm text-muted">{sent.join(', ')}</p>}
              {message && <p className="whitespace-pre-line">{message}</p>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
