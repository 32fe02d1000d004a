import { isIdentifier } from '@reunion/contracts';
import { hasMaskedText } from '../../model/mask-identifiers.ts';
import { MATCH_REPORT } from '../../model/match-request.ts';
import { isMerged } from '../../model/merged-reports.ts';
import type { ReportChange } from '../../model/reactions.ts';
import type { Report } from '../../model/report.entity.ts';
import { isActive } from '../../model/report.policy.ts';
import { isCustodyField, onlyMoves } from '../../model/stock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { dropKeys, writeKeys } from './key-table.ts';
import { sharedPropertiesOf } from './profile.ts';

const UNSHARED = ['contact', 'photos', 'urgent', 'restricted', 'condition', 'facility', 'consent'];

/** Whether a change to this field can bear on what strangers are shown of a match. */
function isShared(report: Report, field: string): boolean {
  if (!field.startsWith('properties.')) return !UNSHARED.includes(field) && !isCustodyField(field);
  const masking = hasMaskedText(report, 'members')
    ? report.category.properties.filter((one) => isIdentifier(one) || one.key === 'money')
    : [];
  return [...sharedPropertiesOf(report), ...masking].some(
    ({ key }) => field === `properties.${key}`,
  );
}

/** Has the matches that these duplicates took part in made anew, as they have left their cases. */
export async function matchWithoutDuplicates(ctx: TenantContext, ids: string[]): Promise<void> {
  const lost = await ctx.em.execute<{ id: string }[]>(
    `select distinct lost_id as id from matches where assessment -> 'duplicateIds' is not null
    and jsonb_exists_any(assessment -> 'duplicateIds', array[?]::text[])`,
    [ids],
  );
  for (const { id } of lost) enqueue(ctx, MATCH_REPORT, { reportId: id, hiddenChange: true });
}

/**
 * Keys commit with the change, before its job can run. So of two reports that arrive together, the
 * job of the later one always finds the earlier. No `fields` means that the report is new or back.
 */
export async function matchAfterChange(
  ctx: TenantContext,
  { report, fields }: ReportChange,
): Promise<void> {
  if (onlyMoves(fields)) return;
  await ctx.em.flush();
  const takesPart = isActive(report) || isMerged(report);
  await (takesPart ? writeKeys(ctx, [report]) : dropKeys(ctx, [report.id]));
  if (report.mergedIntoId || fields.includes('mergedIntoId'))
    await matchWithoutDuplicates(ctx, [report.id]);
  if (!takesPart) return;

  const hiddenChange = fields.length > 0 && !fields.some((field) => isShared(report, field));
  enqueue(ctx, MATCH_REPORT, { reportId: report.id, hiddenChange });
}
