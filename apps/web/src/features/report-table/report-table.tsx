import type { ReportView } from '@reunion/contracts';
import { Button, classes, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { flexRender, useTable } from '@tanstack/react-table';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type ReportFilters, reportPageQuery } from '../reports/queries.ts';
import { columns, features } from './report-columns.tsx';
import { useCursorTrail } from './use-cursor-trail.ts';

function Table({ reports, label }: { reports: ReportView[]; label: string }): ReactNode {
  const { t } = useTranslation('admin');
  const table = useTable({ features, columns, data: reports, getRowId: ({ id }) => id });

  return (
    <div className="overflow-hidden card rounded-xl">
      <table aria-label={label} className="w-full table-fixed text-left text-sm">
        <thead className="text-xs text-muted">
          <tr>
            {table.getAllLeafColumns().map(({ id, columnDef: { meta } }) => (
              <th
                key={id}
                scope="col"
                className={classes('px-3 py-2 font-medium', meta?.className)}
              >
                {meta && t(`reports.columns.${meta.heading}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id} className="border-t border-line focus-within:bg-paper hover:bg-paper">
              {row.getAllCells().map((cell) => (
                <td
                  key={cell.id}
                  className={classes(
                    'px-3 py-2.5 dense:py-1.5',
                    cell.column.columnDef.meta?.className,
                  )}
                >
                  {flexRender(cell.column.columnDef.cell, cell.getContext())}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface ReportTableProps {
  label: string;
  filters: ReportFilters;
  empty: ReactNode;
}

export function ReportTable({ label, filters, empty }: ReportTableProps): ReactNode {
  const { t } = useTranslation('admin');
  const { cursor, pageNumber, forward, back } = useCursorTrail();
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...reportPageQuery(filters, cursor),
    placeholderData: keepPreviousData,
  });

  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) {
    return (
      <Loading className="block space-y-1.5">
        {Array.from({ length: 6 }, (_, index) => (
          <Skeleton key={index} className="h-12" />
        ))}
      </Loading>
    );
  }

  const { items, nextCursor } = data;
  return (
    <div aria-busy={isPlaceholderData} className="space-y-3 aria-busy:opacity-60">
      {items.length > 0 ? <Table reports={items} label={label} /> : empty}
      {(cursor || nextCursor) && (
        <nav aria-label={t('paging.label')} className="flex items-center gap-2">
          <p className="flex-1 text-muted">{t('paging.page', { number: pageNumber })}</p>
          <Button variant="secondary" size="small" disabled={!cursor} onClick={back}>
            {t('paging.previous')}
          </Button>
          <Button
            variant="secondary"
            size="small"
            disabled={!nextCursor}
            onClick={() => nextCursor && !isPlaceholderData && forward(nextCursor)}
          >
            {t('paging.next')}
          </Button>
        </nav>
      )}
    </div>
  );
}
