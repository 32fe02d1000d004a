import * as z from 'zod';
import { writeKeys } from '../casework/matching/key-table.ts';
import { sharedPropertiesOf } from '../casework/matching/profile.ts';
import type { TenantContext } from '../platform/context.ts';
import { enqueue } from '../platform/jobs/outbox.ts';
import type { Report } from './report.entity.ts';
import { isActive } from './report.policy.ts';

const payload = z.object({
  reportId: z.uuid(),
  /**
   * Nothing that strangers see has changed. Shared assessments are then left as they are, since
   * newer counts would move their scores and so give the hidden change away.
   */
  hiddenChange: z.boolean().optional(),
  /** Nobody is told of a match between two reports that are both older than this. */
  quietBefore: z.iso.datetime().optional(),
  /** Where to go on among the report's stored matches. */
  after: z.uuid().optional(),
});
export type MatchRequest = z.output<typeof payload>;

/** Apart from the job itself, which calls plugins, which in turn ask for it. */
export const MATCH_REPORT = { name: 'match-report', lane: 'normal', payload } as const;

/** Whether a change to this field can bear on what strangers are shown of a match. */
function isShared(report: Report, field: string): boolean {
  if (!field.startsWith('properties.')) return !['contact', 'keptAt', 'photos'].includes(field);
  return sharedPropertiesOf(report).some(({ key }) => field === `properties.${key}`);
}

/**
 * Keys commit with the change, before its job can run. So of two reports that arrive together, the
 * job of the later one always finds the earlier. No `fields` means that the report is new or back.
 */
export async function matchAfterChange(
  ctx: TenantContext,
  report: Report,
  fields: string[],
): Promise<void> {
  await ctx.em.flush();
  await writeKeys(ctx, report);
  if (!isActive(report)) return;

  const hiddenChange = fields.length > 0 && !fields.some((field) => isShared(report, field));
  enqueue(ctx, MATCH_REPORT, { reportId: report.id, hiddenChange });
}
