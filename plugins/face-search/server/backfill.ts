import { defineJob, type PluginJob } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { describeModel } from '../engines/face-models.ts';
import { embedCase, indexReportJob } from './index-report.ts';
import { prepareModel } from './inference.ts';
import { COVERAGE, currentModels, modelsInUse, recordModels } from './model-choice.ts';
import { forgetFaceless } from './stored-faces.ts';

const PAGE_SIZE = 10;

const payloadSchema = z.object({
  model: z.string(),
  /** Also the photos that have been read before. */
  again: z.boolean().optional(),
  cursor: z.string().optional(),
});

/** Embeds one page of reports, then queues the next, so that other tenants get their turns. */
export const backfillJob: PluginJob<z.output<typeof payloadSchema>> = defineJob({
  name: 'backfill',
  lane: 'bulk',
  payload: payloadSchema,
  async run(ctx, { model: id, again, cursor }) {
    const models = await currentModels(ctx);
    const model = modelsInUse(models).find((one) => one.id === id);
    if (!model) return;
    if (!cursor) await prepareModel(ctx, model);

    const isActive = model === models.active;
    const page = await ctx.reports.listActive({ subject: 'person', limit: PAGE_SIZE, cursor });
    for (const found of await ctx.reports.findCases(page.items.map((report) => report.id))) {
      try {
        await embedCase(ctx, { model, isActive, again }, found);
      } catch (error) {
        // An index with holes must not take over from a whole one.
        if (!isActive) throw error;
        // Otherwise the report gets a job of its own, and does not hold up the rest.
        await ctx.enqueue(indexReportJob, { reportId: found.report.id, again });
      }
    }
    if (page.nextCursor)
      return ctx.enqueue(backfillJob, { model: id, again, cursor: page.nextCursor });

    if (isActive) return;

    const { active } = await recordModels(ctx, (stored = models.choices) =>
      stored.next && describeModel(stored.next).id === id
        ? { active: stored.next, coverage: COVERAGE }
        : stored,
    );
    if (active.id !== id) return;
    await forgetFaceless(ctx, models.active);
    // This pass finds the photos embedded, and has each report matched by them.
    await ctx.enqueue(backfillJob, { model: id });
    ctx.log.info({ model: id }, 'Photo search has changed over to another model');
  },
});
