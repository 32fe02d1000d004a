import type { CustodyEntryView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { classes, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOfficeName, useOffices } from '../offices/use-offices.ts';
import { Fold } from './fold.tsx';
import { custodyQuery } from './queries.ts';

export function BatchLink({ batch }: Pick<CustodyEntryView, 'batch'>): ReactNode {
  const { t } = useTranslation('custody');
  if (!batch) return null;
  return (
    <Link to={`/admin/stock/${batch.kind}s/${batch.id}`} className="min-h-6 link whitespace-nowrap">
      {t(`batch.${batch.kind}`, { number: batch.number })}
    </Link>
  );
}

function Entry({ entry }: { entry: CustodyEntryView }): ReactNode {
  const { t } = useTranslation('custody');
  const [timeText, officeName] = [useTimeText(), useOfficeName()];
  const { step, officeId, fromOfficeId, toOfficeId, shelf, carrier, actor, createdAt } = entry;
  const isTrouble = step === 'missing' || step === 'not-found';
  const isAway = step === 'sent' || step === 'missing';
  const details = [
    !isAway && officeId && officeName(officeId),
    !isAway && shelf,
    fromOfficeId && fromOfficeId !== officeId && t('from', { office: officeName(fromOfficeId) }),
    isAway && officeId && t('from', { office: officeName(officeId) }),
    step === 'sent' && carrier && t('carrier', { carrier }),
  ];

  return (
    <li className="relative border-l border-line pb-3 pl-4 wrap-anywhere last:border-transparent last:pb-0">
      <span
        className={classes(
          'absolute top-1.5 -left-[5px] size-[9px] rounded-full',
          isTrouble ? 'bg-danger' : 'bg-accent',
        )}
      />
      <p className="flex flex-wrap gap-x-2">
        <span className={classes('font-semibold', isTrouble && 'text-danger')}>
          {t(`steps.${step}`, { to: officeName(toOfficeId) })}
        </span>
        <BatchLink batch={entry.batch} />
      </p>
      <p>{details.filter(Boolean).join(' · ')}</p>
      <p className="text-sm text-muted dense:text-xs">
        <time dateTime={createdAt}>{timeText(createdAt)}</time>
        {actor && ` · ${actor}`}
      </p>
    </li>
  );
}

/** Without offices the timeline says as much, unless a stocktake or a disposal has taken the thing in. */
export function CustodyRecord({ reportId }: { reportId: string }): ReactNode {
  const { t } = useTranslation('custody');
  const { data: entries, error, refetch } = useQuery(custodyQuery(reportId));
  const hasOffices = useOffices().length > 0;
  if (entries?.length === 0 || !(hasOffices || entries?.some(({ batch }) => batch))) return null;

  return (
    <Fold title={t('title')}>
      {entries && (
        <ol aria-label={t('title')} className="ml-1">
          {entries.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ol>
      )}
      {!entries && error && <ErrorState error={error} onRetry={refetch} />}
      {!entries && !error && (
        <Loading>
          <Skeleton className="h-24" />
        </Loading>
      )}
    </Fold>
  );
}
