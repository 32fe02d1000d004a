import type { TenantContext } from '../../platform/context.ts';
import { executeBound } from '../../platform/db/execute-bound.ts';
import { sql } from '../../platform/db/sql.ts';
import type { CustodyEntry } from './custody-entry.entity.ts';

/** A `cohort` is what was received in a month, less what was entered by mistake. */
export const MEASURES = [
  'received',
  'transferred_in',
  'reinstated',
  'returned',
  'disposed',
  'transferred_out',
  'removed',
  'cohort',
  'cohort_returned',
  'timed_returns',
  'return_days',
] as const;
export type Counts = Record<(typeof MEASURES)[number], number>;

export const STOCK_CHANGE = sql`received + transferred_in + reinstated
  - returned - disposed - transferred_out - removed`;

/** A row of `stock_tallies`. */
export interface Tally extends Partial<Counts> {
  month: string;
  office_id: string | null;
  category_id: string;
}

/** A thing's first entry, and its latest so far. */
export interface Ends {
  first: CustodyEntry;
  last: CustodyEntry;
}

/** What an entry adds to the figures. Only a cohort is ever counted in an earlier month. */
export function talliesOf(entry: CustodyEntry, categoryId: string, before?: Ends): Tally[] {
  const { step, officeId, fromOfficeId, daysToReturn } = entry;
  const at = (counted: CustodyEntry, counts: Partial<Counts>): Tally => ({
    month: counted.day.slice(0, 7),
    office_id: counted.officeId,
    category_id: categoryId,
    ...counts,
  });
  if (!before) return [at(entry, { received: 1, cohort: 1 })];

  const { first, last } = before;
  switch (step) {
    case 'returned': {
      const timed = daysToReturn === null ? {} : { timed_returns: 1, return_days: daysToReturn };
      return [at(entry, { returned: 1, ...timed }), at(first, { cohort_returned: 1 })];
    }
    case 'disposed':
      return [at(entry, { disposed: 1 })];
    case 'written-off':
      return [at(entry, { removed: 1 })];
    case 'removed':
      return [at(entry, { removed: 1 }), at(first, { cohort: -1 })];
    case 'reinstated':
      return [
        at(entry, { reinstated: 1 }),
        ...(last.step === 'returned' ? [at(first, { cohort_returned: -1 })] : []),
        ...(last.step === 'removed' ? [at(first, { cohort: 1 })] : []),
      ];
    default:
      if (officeId === fromOfficeId) return [];
      return [
        at({ ...entry, officeId: fromOfficeId }, { transferred_out: 1 }),
        at(entry, { transferred_in: 1 }),
      ];
  }
}

const COLUMNS = `month, office_id, category_id, ${MEASURES.join()}`;

function summed(source: string, sign = 1): string {
  const sums = MEASURES.map((measure) => `coalesce(sum(${measure}), 0) * ${sign}`);
  return `insert into stock_tallies (${COLUMNS})
    select month, office_id, category_id, ${sums.join()} from ${source} group by 1, 2, 3`;
}

export async function addTallies(
  { em }: TenantContext,
  tallies: Tally[],
  sign: 1 | -1 = 1,
): Promise<void> {
  if (tallies.length === 0) return;
  const source = 'jsonb_populate_recordset(null::stock_tallies, ?)';
  await executeBound(em, summed(source, sign), [JSON.stringify(tallies)]);
}

/** Makes one row of each month, office and category. No sum changes. */
export async function foldStockTallies({ em }: TenantContext): Promise<void> {
  await em.execute(
    `with folded as (
      delete from stock_tallies where ctid = any(array(
        select unnest(array_agg(ctid)) from stock_tallies
        group by month, office_id, category_id having count(*) > 1))
      returning *)
    ${summed('folded')}`,
  );
}
