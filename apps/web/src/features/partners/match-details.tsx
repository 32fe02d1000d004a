import type { PartnerMatchView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import { Mail, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BandBadge } from '../casework/band-badge.tsx';
import { mailLink, telLink } from '../contact/contact-links.ts';
import { Likeness } from '../reports/likeness.tsx';
import { WithCategories } from '../reports/with-categories.tsx';
import { ReferralLog } from './referral-log.tsx';
import { ReferralSheet } from './referral-sheet.tsx';
import { referableOf, useReferredRows } from './referred-rows.ts';
import { stageOf } from './stage.ts';

function PartnerDesk({ phone, email }: PartnerMatchView['partnerContact']): ReactNode {
  const { t } = useTranslation('partners');
  if (!phone && !email) return null;
  const look = 'inline-flex min-h-6 min-w-0 items-center gap-1.5 link wrap-anywhere';
  return (
    <p className="flex flex-wrap items-center gap-x-4 gap-y-1 text-sm">
      <span className="text-muted">{t('match.desk')}</span>
      {phone && (
        <a href={telLink(phone)} className={look}>
          <Phone className="size-4 shrink-0" /> {phone}
        </a>
      )}
      {email && (
        <a href={mailLink(email)} className={look}>
          <Mail className="size-4 shrink-0" /> {email}
        </a>
      )}
    </p>
  );
}

/** All that we know of a match at a partner, and what comes next. */
export function MatchDetails({ match }: { match: PartnerMatchView }): ReactNode {
  const { t } = useTranslation('partners');
  const rowsOf = useReferredRows();
  const { report, state, band, referrals, partnerName: partner } = match;

  return (
    <>
      <div className="space-y-2 rounded-xl bg-paper p-3 lg:[&_ul]:flex lg:[&_ul]:flex-wrap lg:[&_ul]:gap-x-4">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <p className="min-w-0 font-semibold wrap-anywhere">{t(`match.${state}`, { partner })}</p>
          {state === 'suggested' && <BandBadge band={band} />}
        </div>
        <Likeness likeness={match} badge={false} />
        <PartnerDesk {...match.partnerContact} />
      </div>
      <Notice>{t(`stages.${stageOf(match)}`, { partner })}</Notice>
      {referrals.length > 0 && (
        <WithCategories>
          {(categories) => (
            <>
              <ReferralLog match={match} categories={categories} />
              {referrals.some(({ incoming }) => incoming) && (
                <ReferralSheet match={match} ownRows={rowsOf(referableOf(report, categories))} />
              )}
            </>
          )}
        </WithCategories>
      )}
    </>
  );
}
