import { formatMoment } from '@reunion/contracts/calendar';
import { EmptyState, ErrorState } from '@reunion/ui';
import { Pagination, TableLoading, useTableUrlState } from '@reunion/ui/table';
import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Heading } from '../../features/operator/heading.tsx';
import { logQuery } from '../../features/operator/queries.ts';

export default function LogPage(): ReactNode {
  const { t, i18n } = useTranslation('operator');
  // The platform has no time zone of its own, so the reader's is used.
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const urlState = useTableUrlState([]);
  const list = useQuery(logQuery(urlState.query.cursor));
  const { data, error, refetch } = list;

  function content(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (!data) return <TableLoading />;
    if (data.items.length === 0) return <EmptyState icon={ScrollText} title={t('log.none')} />;
    return (
      <ol aria-label={t('log.title')} className="divide-y divide-line card rounded-xl">
        {data.items.map(({ id, action, subject, actor, createdAt }) => (
          <li key={id} className="gap-6 px-4 py-2.5 sm:flex dense:text-sm">
            <time dateTime={createdAt} className="block shrink-0 text-sm text-muted sm:w-40">
              {formatMoment(
                new Date(createdAt),
                { language: i18n.language, dateOrder: 'day-first' },
                timeZone,
              )}
            </time>
            <p className="min-w-0 flex-1">{t(`log.actions.${action}`, { subject })}</p>
            {actor && <p className="min-w-0 text-sm text-muted">{actor}</p>}
          </li>
        ))}
      </ol>
    );
  }

  return (
    <>
      <Heading title={t('log.title')} lead={t('log.lead')} />
      <div className="flex flex-col gap-3">
        {content()}
        <Pagination urlState={urlState} list={list} />
      </div>
    </>
  );
}
