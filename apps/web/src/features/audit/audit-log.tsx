import { auditKindSchema } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, ErrorState } from '@reunion/ui';
import { Pagination, TableLoading, useTableUrlState } from '@reunion/ui/table';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { ChosenFilter, TypedFilter } from '../search/filter-fields.tsx';
import { AuditRow } from './audit-row.tsx';
import { useAuditWording } from './use-audit-wording.ts';

const PAGE_SIZE = 50;

/** A date box holds years such as 0002 while someone types. */
const wholeDate = (date?: string): string | undefined =>
  date && date >= '1900' ? date : undefined;

export function AuditLog(): ReactNode {
  const { t } = useTranslation('audit');
  const wording = useAuditWording();
  const urlState = useTableUrlState([]);
  const { who, record, from, to } = Object.fromEntries(useSearchParams()[0]);
  const kind = urlState.chosen('kind', auditKindSchema.options);
  const filters = { who, kind, record, from: wholeDate(from), to: wholeDate(to) };
  const query = { ...filters, cursor: urlState.query.cursor, limit: PAGE_SIZE };
  const list = useQuery({
    queryKey: ['audit', query],
    queryFn: () => api('GET /audit', { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const { data, error, refetch, isPlaceholderData } = list;

  function content(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (!data) return <TableLoading />;
    if (data.items.length === 0) {
      return <EmptyState icon={ScrollText} title={t('empty')} description={t('emptyHint')} />;
    }
    return (
      <ol aria-label={t('entries')} className="divide-y divide-line card rounded-xl text-sm">
        {data.items.map((entry) => (
          <AuditRow key={entry.id} entry={entry} wording={wording} />
        ))}
      </ol>
    );
  }

  return (
    <div className="space-y-3">
      <search className="grid grid-cols-2 items-end gap-3 text-sm lg:grid-cols-5">
        <TypedFilter type="text" name="who" label={t('filters.who')} />
        <ChosenFilter
          name="kind"
          label={t('filters.kind')}
          options={auditKindSchema.options.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        />
        <div className="max-lg:col-span-2">
          <TypedFilter type="text" name="record" label={t('filters.record')} />
        </div>
        <TypedFilter type="date" name="from" label={t('filters.from')} />
        <TypedFilter type="date" name="to" label={t('filters.to')} />
      </search>
      <div aria-busy={isPlaceholderData}>{content()}</div>
      <div className="flex flex-wrap items-center gap-3">
        {Object.values(filters).some(Boolean) && (
          <ButtonLink to="?" variant="secondary" size="small">
            {t('filters.clear')}
          </ButtonLink>
        )}
        <Pagination urlState={urlState} list={list} />
      </div>
    </div>
  );
}
