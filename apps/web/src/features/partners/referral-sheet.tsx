import type { AttachmentView, PartnerMatchView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MentionLink } from '../casework/mention-link.tsx';
import { type ReferredRow, useReferredRows } from './referred-rows.ts';

interface ReferralSheetProps {
  match: PartnerMatchView;
  ownRows: ReferredRow[];
}

interface RowProps {
  label: string;
  ours: ReactNode;
  theirs: ReactNode;
}

const LINE = 'grid grid-cols-2 gap-x-3 py-1.5 text-left @xl:grid-cols-[8rem_1fr_1fr]';
const LABEL = 'col-span-full font-normal text-muted @xl:col-span-1';
const CELL = 'min-w-0 space-y-2 whitespace-pre-line wrap-anywhere';

function Row({ label, ours, theirs }: RowProps): ReactNode {
  const { t } = useTranslation(['partners', 'casework']);
  return (
    <tr className={LINE}>
      <th scope="row" className={LABEL}>
        {label}
      </th>
      <td className={CELL}>
        {ours ?? <span className="text-muted">{t('casework:sheet.notGiven')}</span>}
      </td>
      <td className={CELL}>{theirs ?? <span className="text-muted">{t('sheet.notSent')}</span>}</td>
    </tr>
  );
}

function picturesOf(photos: AttachmentView[], alt: string): ReactNode {
  if (photos.length === 0) return undefined;
  return photos.map(({ id, url, mediumUrl, width, height }) => (
    <a key={id} href={url} className="block overflow-hidden rounded-2xl bg-sand">
      <img
        src={mediumUrl}
        alt={alt}
        {...{ width, height }}
        className="max-h-64 w-full object-contain"
      />
    </a>
  ));
}

/** Our report beside all that the partner has sent of theirs. Of a value sent twice, the later. */
export function ReferralSheet({ match, ownRows }: ReferralSheetProps): ReactNode {
  const { t } = useTranslation(['partners', 'casework']);
  const rowsOf = useReferredRows();
  const { report, referrals, partnerName: partner } = match;
  const received = referrals.flatMap(({ details }) => details ?? []);
  const photos = referrals.flatMap((referral) => referral.photos);
  const theirRows = received.flatMap((details) => rowsOf(details));
  const rows = [...theirRows, ...ownRows].filter(
    ({ field }, position, all) => all.findIndex((other) => other.field === field) === position,
  );

  return (
    <table className="@container block">
      <thead className="block">
        <tr className={LINE}>
          <th scope="col" className={LABEL}>
            <span className="sr-only">{t('casework:sheet.detail')}</span>
          </th>
          <th scope="col" className="flex min-w-0 flex-col items-start">
            {t('sheet.ours')} <MentionLink mention={report} />
          </th>
          <th scope="col" className="flex min-w-0 flex-col wrap-anywhere">
            {t('sheet.theirs', { partner })}{' '}
            <span className="font-mono">{received[0]?.reference}</span>
          </th>
        </tr>
      </thead>
      <tbody className="block divide-y divide-line">
        {report.photos.length + photos.length > 0 && (
          <Row
            label={t('casework:sheet.photos')}
            ours={picturesOf(report.photos, t('sheet.ourPhoto'))}
            theirs={picturesOf(photos, t('sheet.theirPhoto', { partner }))}
          />
        )}
        {rows.map(({ field, label }) => (
          <Row
            key={field}
            label={label}
            ours={ownRows.find((row) => row.field === field)?.value}
            theirs={theirRows.findLast((row) => row.field === field)?.value}
          />
        ))}
      </tbody>
    </table>
  );
}
