import { ageGroupOf, type FieldIssues, isIdentifier, issue } from '@reunion/contracts';
import type { Cell } from '@reunion/plugin-sdk/server';
import { concernsChild } from '../../model/children.ts';
import type { TenantContext } from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { mapYielding } from '../../platform/fairness/map-yielding.ts';
import type { Draft } from './draft.ts';
import type { Plan } from './import-plan.ts';
import { findHolders, type Holder, isRowOf } from './known/holders.ts';
import { overruledBy } from './known/mark-known-rows.ts';
import {
  cellKeysOf,
  firstVersionKeyOf,
  hasProblemColumn,
  type RowKeys,
  valueKeysOf,
} from './known/row-keys.ts';
import type { KeyedRow } from './known/twins.ts';
import { cellText } from './reading/read-cell.ts';
import { hasDateColumn, readRow } from './reading/read-row.ts';
import { type RowIssue, rowNumberOf, type StagedRow } from './staged-rows.ts';
import type { Earlier, Verdict } from './verdict.ts';

export function explain({ job }: Plan, { content }: StagedRow, issues: FieldIssues): RowIssue[] {
  const cells: Cell[] = 'cells' in content ? content.cells : [];
  return [...issues].map(([field, packed]) => {
    const isPlace = field.startsWith('place');
    const at =
      [field, isPlace && 'place', field === 'contact.otherPhone' && 'contact.phone']
        .map((one) => job.columns.findIndex((column) => column.field === one))
        .find((index) => index >= 0) ?? -1;
    return {
      column: job.columns[at]?.header ?? field,
      value: cellText(cells[at]).slice(0, 80),
      issue: packed,
    };
  });
}

type ReadRow = { row: StagedRow; cells: Cell[]; importCells: string } & (
  | { issues: FieldIssues; draft?: never; keys?: never }
  | { issues?: never; draft: Draft; keys: RowKeys }
);

function isReunitedChild(draft: Draft, today: string): boolean {
  return draft.outcome === 'reunited' && draft.direction === 'found' && concernsChild(draft, today);
}

/** A register may record a child's reunion, which no check here saw. But it is never inferred from "closed". */
function childIssueOf({ job, today }: Plan, draft: Draft, cells: Cell[]): string | undefined {
  if (
    draft.outcome === 'declines-contact' &&
    concernsChild(draft, today) &&
    ageGroupOf(draft.properties, today) !== 'unknown'
  )
    return issue('child_cannot_decline');
  if (!isReunitedChild(draft, today)) return undefined;
  const stated = cells[job.columns.findIndex(({ field }) => field === 'outcome')];
  return cellText(stated).trim() ? undefined : issue('child_outcome_needed');
}

function readRows(ctx: TenantContext, plan: Plan, rows: StagedRow[]): Promise<ReadRow[]> {
  const cellKeyOf = cellKeysOf(plan.job);
  return mapYielding(rows, (row): ReadRow => {
    const cells = 'cells' in row.content ? row.content.cells : [];
    const [draft, importCells] = [readRow(ctx, plan, cells), cellKeyOf(cells)];
    if (draft instanceof Map) return { row, cells, importCells, issues: draft };
    const refusal = childIssueOf(plan, draft, cells);
    if (refusal) return { row, cells, importCells, issues: new Map([['outcome', refusal]]) };
    return {
      row,
      cells,
      importCells,
      draft,
      keys: { importCells, ...valueKeysOf(plan.job, draft) },
    };
  });
}

/** A report may have been erased since the file was checked. Its row is then new again. */
async function findSurviving({ em }: TenantContext, rows: StagedRow[]): Promise<Set<string>> {
  const ids = rows.flatMap(({ knownAs }) => knownAs ?? []);
  if (ids.length === 0) return new Set();
  const found = await em.execute<{ id: string }[]>(
    `select stored.id from unnest(?::uuid[]) wanted,
      lateral (select id from reports where id = wanted limit 1) stored`,
    [arrayOf(ids)],
  );
  return new Set(found.map(({ id }) => id));
}

function hasOwnNumber({ category, properties }: Draft): boolean {
  return category.properties.some((one) => {
    const value = properties[one.key];
    return isIdentifier(one) && typeof value === 'string' && /\d{4}/.test(value);
  });
}

function keyedRowOf(plan: Plan, read: ReadRow, verdict: Verdict): KeyedRow {
  const { job } = plan;
  const { row, cells, draft, keys, importCells } = read;
  const first = Number(hasProblemColumn(job));
  return {
    position: row.position,
    number: rowNumberOf(row),
    importCells,
    ...keys,
    firstVersionKey: draft && firstVersionKeyOf(job, draft),
    place: draft?.place,
    keptAt: draft?.keptAt,
    heldBy: verdict.row.knownAs ?? undefined,
    isRejected: verdict.outcome === 'rejected',
    isUnique: draft !== undefined && hasDateColumn(plan) && hasOwnNumber(draft),
    saysMore: job.columns.some(
      ({ field }, at) =>
        at >= first && (field ?? 'photos') === 'photos' && cellText(cells[at]) !== '',
    ),
  };
}

/**
 * A reference decides at once. Whether any other row is here already takes the whole file to tell,
 * so a check gathers the evidence, and what comes after it follows the rows' `knownAs`.
 */
export async function judgeSheetRows(
  ctx: TenantContext,
  plan: Plan,
  rows: StagedRow[],
  earlier: Earlier,
): Promise<Verdict[]> {
  const { job, today } = plan;
  const all = await readRows(ctx, plan, rows);
  const holders = await findHolders(
    ctx,
    all.flatMap(({ draft }) => draft?.reference ?? []),
  );
  const surviving = await findSurviving(ctx, earlier.twins ? [] : rows);
  const isOverruled = overruledBy(job.options);

  function judge({ row: staged, issues, draft, keys }: ReadRow): Verdict {
    const reference = draft?.reference;
    const isRepeated = Boolean(reference && earlier.references.has(reference));
    const holder: Holder | undefined = reference ? holders.get(reference) : undefined;
    if (reference) earlier.references.add(reference);

    const isHeld =
      draft &&
      holder &&
      !isRepeated &&
      isRowOf(holder, draft, [keys.importCells, keys.importKey, firstVersionKeyOf(job, draft)]);
    const marked = staged.knownAs && surviving.has(staged.knownAs) ? staged.knownAs : null;
    const knownAs = isHeld ? holder.id : marked;
    const row = knownAs === staged.knownAs ? staged : { ...staged, knownAs };

    if (row.knownAs && !isOverruled(rowNumberOf(row))) return { row, outcome: 'known', draft };
    if (issues) return { row, outcome: 'rejected', issues: explain(plan, row, issues) };
    if (!isHeld && (holder || isRepeated)) {
      const taken = new Map([['reference', issue('reference_taken')]]);
      return { row, outcome: 'rejected', issues: explain(plan, row, taken) };
    }
    if (plan.offices.some(({ id, closed }) => closed && id === draft.officeId)) {
      const closed = new Map([['office', issue('unknown_office')]]);
      return { row, outcome: 'rejected', issues: explain(plan, row, closed) };
    }
    if (isReunitedChild(draft, today)) earlier.reunitedChildren.push(rowNumberOf(row));
    return { row, outcome: 'added', draft: isHeld ? { ...draft, reference: null } : draft, keys };
  }

  const judged = all.map((read) => ({ read, verdict: judge(read) }));
  await earlier.twins?.gather(
    ctx,
    judged
      // A reference that no report has makes a row new, whatever it equals.
      .filter(({ read: { draft } }) => !draft?.reference || holders.has(draft.reference))
      .map(({ read, verdict }) => keyedRowOf(plan, read, verdict)),
    all.map(({ importCells }) => importCells),
  );
  return judged.map(({ verdict }) => verdict);
}
