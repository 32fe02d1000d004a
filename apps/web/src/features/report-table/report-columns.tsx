import type { ReportView } from '@reunion/contracts';
import { Badge, useReportWording } from '@reunion/ui';
import { createColumnHelper, metaHelper, tableFeatures } from '@tanstack/react-table';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type adminTexts from '../../locales/en/admin.ts';
import { StatusBadge } from '../reports/report-badges.tsx';
import { SUBJECT_ICONS } from '../reports/vocabulary.ts';
import { RowActions } from './row-actions.tsx';

interface ColumnMeta {
  heading: keyof typeof adminTexts.reports.columns;
  /** Sets the width, and hides the column on screens too narrow for it. */
  className: string;
}

export const features = tableFeatures({ columnMeta: metaHelper<ColumnMeta>() });

interface CellProps {
  row: { original: ReportView };
}

function StatusCell({ row: { original: report } }: CellProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap gap-1">
      <StatusBadge status={report.status} />
      {report.audience !== 'public' && (
        <Badge tone="neutral">{t(`audience.${report.audience}`)}</Badge>
      )}
    </div>
  );
}

function TitleCell({ row }: CellProps): ReactNode {
  const { title, kind } = useReportWording();
  const report = row.original;
  const [photo] = report.photos;
  const Icon = SUBJECT_ICONS[report.subject];
  return (
    <div className="relative flex items-center gap-3">
      <span className="grid size-9 shrink-0 place-items-center overflow-hidden rounded-lg bg-sand text-muted">
        {photo ? (
          <img src={photo.smallUrl} alt="" loading="lazy" className="size-9 object-cover" />
        ) : (
          <Icon className="size-4.5" />
        )}
      </span>
      <div className="min-w-0">
        <Link to={`/reports/${report.id}`} className="stretched font-semibold hover:underline">
          {title(report)}
        </Link>
        {report.title && <p className="text-[0.8125rem] text-muted">{kind(report)}</p>}
        <div className="mt-1 sm:hidden">
          <StatusCell row={row} />
        </div>
      </div>
    </div>
  );
}

function DateCell({ row }: CellProps): ReactNode {
  return useReportWording().date(row.original.occurredOn);
}

function PlaceCell({ row }: CellProps): ReactNode {
  return useReportWording().where(row.original);
}

const column = createColumnHelper<typeof features, ReportView>();

export const columns = column.columns([
  column.accessor('title', { cell: TitleCell, meta: { heading: 'report', className: '' } }),
  column.accessor('reference', {
    cell: ({ getValue }) => <span className="font-mono text-[0.8125rem]">{getValue()}</span>,
    meta: { heading: 'reference', className: 'hidden w-28 md:table-cell' },
  }),
  column.accessor('occurredOn', {
    cell: DateCell,
    meta: { heading: 'date', className: 'hidden w-40 text-muted md:table-cell' },
  }),
  column.accessor('place', {
    cell: PlaceCell,
    meta: { heading: 'place', className: 'hidden w-48 truncate text-muted xl:table-cell' },
  }),
  column.accessor('status', {
    cell: StatusCell,
    meta: { heading: 'status', className: 'hidden w-36 sm:table-cell' },
  }),
  column.display({
    id: 'actions',
    cell: ({ row }) => <RowActions report={row.original} />,
    meta: { heading: 'actions', className: 'w-28 text-right lg:w-36' },
  }),
]);
