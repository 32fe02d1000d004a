import type { Language, ReportQuery, ReportView } from '@reunion/contracts';
import { audit } from '../../model/audit.ts';
import { Category } from '../../model/category.entity.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { slice, type TenantScope, transaction } from '../../platform/context.ts';
import type { Batches } from '../../platform/sheets/write-csv.ts';
import { listReports } from '../../reports/search/list-reports.ts';
import { reportSheet } from './report-sheet.ts';

const PAGE_SIZE = 500;
const MAX_AUDITED = 500;

type ListQuery = Omit<ReportQuery, 'limit' | 'cursor'>;

/** Each page is read on its own, so a slow download holds nothing up. */
export async function* pagesOf(scope: TenantScope, query: ListQuery): AsyncIterable<ReportView[]> {
  // The export has an entry of its own in the audit log, in place of one for each read.
  const reader = { ...scope, reads: undefined };
  let cursor: string | undefined;
  do {
    const window = { ...query, order: query.order ?? 'asc', cursor } as const;
    const page = await slice(scope, PAGE_SIZE, async (limit) => {
      const { items, nextCursor } = await listReports(reader, { ...window, limit });
      return { items: items.map((report) => presentReport(reader, report)), nextCursor };
    });
    yield page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

export function findCategories(scope: TenantScope): Promise<Category[]> {
  return transaction(scope, ({ em }) => em.find(Category, {}, { orderBy: { id: 'asc' } }));
}

/** The audit log names the reports of a small export. Empty for a larger one. */
async function idsToAudit(pages: AsyncIterable<{ id: string }[]>): Promise<string[]> {
  const ids: string[] = [];
  for await (const page of pages) {
    if (ids.push(...page.map(({ id }) => id)) > MAX_AUDITED) return [];
  }
  return ids;
}

export async function auditExport(
  scope: TenantScope,
  action: string,
  query: object,
  pages: AsyncIterable<{ id: string }[]>,
): Promise<void> {
  const ids = await idsToAudit(pages);
  await transaction(scope, async (ctx) => audit(ctx, action, null, Object.keys(query), ids));
}

export async function exportReports(
  scope: TenantScope,
  query: ListQuery,
  language: Language,
): Promise<Batches> {
  // A filter that is refused is refused here, while there is still a status to say so with.
  await auditExport(scope, 'reports.exported', query, pagesOf(scope, query));

  const allCategories = await findCategories(scope);
  const categories = allCategories.filter(
    ({ key, subject }) => key === (query.category || key) && subject === (query.subject ?? subject),
  );
  return reportSheet(scope, pagesOf(scope, query), { categories, allCategories, language });
}
