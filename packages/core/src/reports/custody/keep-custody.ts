// The record of custody is not written by those who move things. It follows from each change to a
// report, so no route, import or follow-up can move or close a thing and leave a gap.
import { type CustodyStep, isFoundThing } from '@reunion/contracts';
import type { ReportChange } from '../../model/reactions.ts';
import type { Report } from '../../model/report.entity.ts';
import { ACTIVE_STATUSES, isWithStaff } from '../../model/report.policy.ts';
import { isCustodyField } from '../../model/stock.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { Write } from '../../platform/db/insert-rows.ts';
import type { CustodyEntry } from './custody-entry.entity.ts';
import { Ledger } from './ledger.ts';

type Kept = Omit<Report, 'photos'>;

const STANDING = new Set(['status', 'outcome', 'mergedIntoId']);

/** The thing itself has gone. After `removed`, only its report has. */
const DEPARTURES = new Set<CustodyStep | undefined>(['returned', 'disposed', 'written-off']);

function isOnTheBooks(report: Kept): boolean {
  return isFoundThing(report) && isWithStaff(report) && !report.deletedAt && !report.mergedIntoId;
}

/** Hiding a report neither takes its thing off the shelf nor brings it back. */
function belongsInStock(report: Kept, last?: CustodyEntry): boolean {
  if (!isOnTheBooks(report) || report.status === 'resolved') return false;
  return ACTIVE_STATUSES.includes(report.status) || !DEPARTURES.has(last?.step);
}

function exitOf(report: Kept): CustodyStep {
  if (!isOnTheBooks(report)) return 'removed';
  if (report.outcome === 'withdrawn') return 'written-off';
  return report.outcome === 'disposed' ? 'disposed' : 'returned';
}

async function isBoundFor(
  { em }: TenantContext,
  transferId: string,
  officeId: string | null,
): Promise<boolean> {
  const rows = await em.execute('select id from transfers where id = ? and to_office_id = ?', [
    transferId,
    officeId,
  ]);
  return rows.length > 0;
}

async function addMove(
  ctx: TenantContext,
  ledger: Ledger,
  report: Report,
  last: CustodyEntry,
): Promise<void> {
  const { officeId, keptAt, transferId } = report;
  if (transferId && transferId !== last.transferId) {
    ledger.add(report, 'sent', { batchId: transferId });
  } else if (last.transferId && !transferId) {
    const step = (await isBoundFor(ctx, last.transferId, officeId)) ? 'arrived' : 'recalled';
    ledger.add(report, step, { batchId: last.transferId });
  } else if (officeId !== last.officeId) ledger.add(report, 'moved');
  else if (keptAt !== last.shelf) ledger.add(report, 'shelved');
}

export async function keepCustody(
  ctx: TenantContext,
  { event, report, fields }: ReportChange,
): Promise<void> {
  const changesStanding = fields.some((field) => STANDING.has(field));
  const matters = event !== 'report.updated' || changesStanding || fields.some(isCustodyField);
  if (!matters || !isFoundThing(report)) return;

  const ledger = event === 'report.created' ? new Ledger(ctx) : await Ledger.of(ctx, [report]);
  const last = ledger.lastOf(report);
  const [wasIn, isIn] = [report.inStock, belongsInStock(report, last)];
  report.inStock = isIn;

  if (wasIn && last) {
    if (isOnTheBooks(report)) await addMove(ctx, ledger, report, last);
    // It leaves the books of the office that had it, whatever the same change says.
    if (!isIn)
      ledger.add({ ...report, officeId: ledger.lastOf(report)?.officeId ?? null }, exitOf(report));
  } else {
    // It was shelved and closed in one go, or its outcome is corrected.
    const passesThrough =
      changesStanding &&
      report.status === 'resolved' &&
      isOnTheBooks(report) &&
      exitOf(report) !== last?.step;
    if (isIn || passesThrough) ledger.add(report, last ? 'reinstated' : 'received');
    if (passesThrough) ledger.add(report, exitOf(report));
  }
  await ledger.write();
}

/** The same for many reports that are imported at once. It sets their `inStock`, so call it first. */
export function prepareCustody(ctx: TenantContext, reports: Kept[]): Promise<Write> {
  const ledger = new Ledger(ctx);
  for (const report of reports.filter(isOnTheBooks)) {
    report.inStock = belongsInStock(report);
    ledger.add(report, 'received', { imported: true });
    if (!report.inStock) ledger.add(report, exitOf(report), { imported: true });
  }
  return ledger.prepare();
}

/** Before reports are erased. Their entries go with them, and the figures keep that they left. */
export async function closeCustody(ctx: TenantContext, reports: Report[]): Promise<void> {
  const held = reports.filter(({ inStock }) => inStock);
  if (held.length === 0) return;
  const ledger = await Ledger.of(ctx, held);
  for (const report of held) ledger.add(report, 'removed');
  await ledger.write();
}
