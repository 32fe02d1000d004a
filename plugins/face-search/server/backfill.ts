import { defineJob, type JobContext, type PluginJob } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import type { FaceModelId } from '../engines/face-models.ts';
import { embedCase, indexReportJob } from './index-report.ts';
import { modelIdSchema, prepareModel } from './inference.ts';
import { currentModels, modelsInUse, recordModels, wantedModel } from './model-choice.ts';

const PAGE_SIZE = 10;
/** Raise it with any change to which photos are embedded. Workers then catch up on those left out. */
const COVERAGE = 2;

/** Embeds one page of reports, then queues the next, so that other tenants get their turns. */
export const backfillJob: PluginJob<{ model: FaceModelId; cursor?: string }> = defineJob({
  name: 'backfill',
  lane: 'bulk',
  payload: z.object({ model: modelIdSchema, cursor: z.string().optional() }),
  async run(ctx, { model, cursor }) {
    const models = await currentModels(ctx);
    if (!modelsInUse(models).includes(model)) return;
    if (!cursor) await prepareModel(ctx, model);

    const page = await ctx.reports.listActive({ subject: 'person', limit: PAGE_SIZE, cursor });
    for (const found of await ctx.reports.findCases(page.items.map(({ id }) => id))) {
      try {
        await embedCase(ctx, model, found);
      } catch (error) {
        // An index with holes must not take over from a whole one.
        if (model === models.next) throw error;
        // Otherwise the report gets a job of its own, and does not hold up the rest.
        await ctx.enqueue(indexReportJob, { reportId: found.report.id });
      }
    }

    if (page.nextCursor) return ctx.enqueue(backfillJob, { model, cursor: page.nextCursor });
    if ((await currentModels(ctx)).next === model) {
      await recordModels(ctx, { active: model });
      ctx.log.info({ model }, 'Photo search has changed over to another model');
    }
  },
});

/** Nothing is indexed while the plugin is off, so it can start on the wanted model at once. */
export async function startBackfill(ctx: JobContext): Promise<void> {
  const model = await wantedModel(ctx);
  await recordModels(ctx, { active: model });
  await ctx.enqueue(backfillJob, { model });
  await ctx.store.set('coverage', COVERAGE);
}

/** Starts a change-over if the settings now ask for another model than the one in use. */
export async function followModel(ctx: JobContext): Promise<void> {
  const [wanted, { active }] = [await wantedModel(ctx), await currentModels(ctx)];
  const next = wanted === active ? undefined : wanted;
  await recordModels(ctx, { active, next });
  if (next) await ctx.enqueue(backfillJob, { model: next });
  if ((await ctx.store.get('coverage', z.int())) !== COVERAGE) {
    // A change-over covers them too.
    if (!next) await ctx.enqueue(backfillJob, { model: active });
    await ctx.store.set('coverage', COVERAGE);
  }

  ctx.log.info({ model: active, next }, 'Photo search is on');
  // So that the first person to search does not wait for it.
  await prepareModel(ctx, wanted);
}
