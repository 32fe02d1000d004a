import { issue, type KnownRow, type Page, type PageQuery } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { REPORT_PARTS } from '../../../model/find-reports.ts';
import { Report } from '../../../model/report.entity.ts';
import { mentionOf } from '../../../model/report.presenter.ts';
import { openTo } from '../../../model/restriction.ts';
import type { TenantContext } from '../../../platform/context.ts';
import type { Import } from '../../import-files/import.entity.ts';
import { cellText } from '../reading/read-cell.ts';
import { readStagedRows, rowNumberOf, type StagedRow } from '../staged-rows.ts';
import { overruledBy } from './mark-known-rows.ts';
import { hasProblemColumn } from './row-keys.ts';

const LONGEST_TEXT = 200;

function textOf(job: Import, { content }: StagedRow): string {
  const values =
    'cells' in content
      ? content.cells.slice(Number(hasProblemColumn(job))).map(cellText)
      : Object.values(content.original);
  return values.filter(Boolean).join(' · ').slice(0, LONGEST_TEXT).toWellFormed();
}

/** The rows of a draft that are taken for reports here, also those that staff have overruled. */
export async function listKnownRows(
  ctx: TenantContext,
  job: Import,
  { limit, cursor }: PageQuery,
): Promise<Page<KnownRow>> {
  if (cursor && !/^\d{1,9}$/.test(cursor)) throw invalidField('cursor', issue('cursor_invalid'));
  const { counts, options, state } = job;
  if (state !== 'draft' || !(counts.known > 0 || options.equalRows || options.addRows))
    return { items: [], nextCursor: null };

  const window = { among: 'known', after: Number(cursor ?? 0), limit: limit + 1 } as const;
  const rows = await readStagedRows(ctx, job.id, window);
  const reports = await ctx.em.find(
    Report,
    { id: rows.flatMap(({ knownAs }) => knownAs ?? []), ...openTo(ctx.viewer) },
    { populate: REPORT_PARTS, strategy: 'select-in' },
  );
  const isOverruled = overruledBy(job.format ? {} : options);

  const items = rows.slice(0, limit).flatMap((row): KnownRow[] => {
    const report = reports.find(({ id }) => id === row.knownAs);
    if (!report) return [];
    const { id, reference, deletedAt } = report;
    return [
      {
        row: rowNumberOf(row),
        text: textOf(job, row),
        overruled: isOverruled(rowNumberOf(row)),
        report: { id, reference, title: mentionOf(ctx, report).title, deleted: deletedAt !== null },
      },
    ];
  });
  return { items, nextCursor: rows.length > limit ? String(rows[limit - 1]?.position) : null };
}
