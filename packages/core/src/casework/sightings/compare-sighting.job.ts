import type { FilterQuery } from '@mikro-orm/postgresql';
import { bandSchema, type SightingFace } from '@reunion/contracts';
import { z } from 'zod';
import type { ReportChange } from '../../model/reactions.ts';
import { isMissingPerson } from '../../model/report.policy.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { defineJob, type JobScope } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import {
  compareProbes,
  findComparers,
  prepareProbes,
} from '../../plugin-host/plugins/plugin-probes.ts';
import { readPhotoFile } from '../../reports/photos/photo-files.ts';
import { Attachment } from '../attachments/attachment.entity.ts';
import { readCases, reportsOf } from '../matching/snapshots.ts';
import { Sighting } from './sighting.entity.ts';

async function compare(scope: JobScope, id: string): Promise<SightingFace> {
  const { attachment, reportIds } = await transaction(scope, async (ctx) => {
    const sighting = await ctx.em.findOne(Sighting, { id }, { populate: ['report'] });
    const keptId = sighting && (sighting.report.mergedIntoId ?? sighting.report.id);
    const cases = keptId ? await readCases(ctx, [keptId]) : [];
    return {
      attachment: await ctx.em.findOne(Attachment, { sightingId: id }),
      reportIds: cases.flatMap(reportsOf).map((report) => report.id),
    };
  });
  const photo = attachment && (await readPhotoFile(scope, attachment.id, 'large'));
  const comparers = await findComparers(scope, 'person');
  if (!photo || reportIds.length === 0 || comparers.length === 0) return 'not-compared';

  const probes = await prepareProbes(scope, comparers, { photos: [photo] });
  if (probes.length === 0) return 'no-face';
  const bands = (await compareProbes(scope, comparers, probes, reportIds))
    .filter(({ reportId }) => reportIds.includes(reportId))
    .map(({ band }) => band);
  return bandSchema.options.find((band) => bands.includes(band)) ?? 'not-compared';
}

async function record(scope: TenantScope, id: string, face: SightingFace): Promise<void> {
  await transaction(scope, ({ em }) => em.nativeUpdate(Sighting, { id }, { face }));
}

/** It keeps only how alike the faces are. A witness's photo is never searched for, and has no embedding. */
export const compareSightingJob = defineJob({
  name: 'compare-sighting',
  lane: 'normal',
  payload: z.object({ id: z.uuid() }),
  run: async (scope, { id }) => record(scope, id, await compare(scope, id)),
  onFailed: (scope, { id }) => record(scope, id, 'not-compared'),
});

/** A report's face may have been read only now. One that is being compared may have missed it too. */
export async function compareWaitingSightings(
  ctx: TenantContext,
  { reportIds }: { reportIds: string[] },
): Promise<void> {
  const where = {
    report: reportIds,
    face: ['pending', 'not-compared'],
    state: 'unverified',
  } satisfies FilterQuery<Sighting>;
  for (const { id } of await ctx.em.find(Sighting, where)) enqueue(ctx, compareSightingJob, { id });
}

/** What was said of the old photos is no longer true. The matching of the new ones compares them anew. */
export async function outdateComparisons(
  { em }: TenantContext,
  { report, fields }: ReportChange,
): Promise<void> {
  if (!fields.includes('photos') || !isMissingPerson(report)) return;
  const compared = { report, face: bandSchema.options, state: 'unverified' } as const;
  await em.nativeUpdate(Sighting, compared, { face: 'not-compared' });
}
