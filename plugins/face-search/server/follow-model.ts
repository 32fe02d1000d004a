import { setTimeout as sleep } from 'node:timers/promises';
import { defineJob, type JobContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { describeModel, modelIdSchema } from '../engines/face-models.ts';
import { backfillJob } from './backfill.ts';
import { prepareModel } from './inference.ts';
import {
  AWAITING_HUB,
  COVERAGE,
  currentModels,
  decideModel,
  OFFLINE_MODEL,
  recordModels,
} from './model-choice.ts';
import { environment } from './settings.ts';
import { forgetFaceless } from './stored-faces.ts';
import { recentAttempt, tryHub } from './try-hub.ts';

/** For another tenant's download. A slow one must not hold a place in the lane for each tenant. */
const PATIENCE_MS = 10_000;

/** Nothing is indexed while the plugin is off, so it can start on the wanted model at once. */
export async function startBackfill(ctx: JobContext): Promise<void> {
  const wanted = await decideModel(ctx);
  await recordModels(ctx, () => ({ active: wanted, coverage: COVERAGE }));
  await forgetFaceless(ctx);
  await ctx.enqueue(backfillJob, { model: describeModel(wanted).id });
}

/** Starts a change-over if the settings now ask for another model than the one in use. */
export async function followModel(ctx: JobContext): Promise<void> {
  const [wanted, before] = [await decideModel(ctx), await currentModels(ctx)];
  const model = describeModel(wanted);
  // First, so that a crash cannot leave the photos recorded as read.
  if (before.active.id === model.id && before.choices.coverage !== COVERAGE)
    await ctx.enqueue(backfillJob, { model: model.id, again: true });

  const { active, next } = await recordModels(ctx, (stored = before.choices) =>
    describeModel(stored.active).id === model.id
      ? { active: wanted, coverage: COVERAGE }
      : { ...stored, next: wanted },
  );
  if (next) await ctx.enqueue(backfillJob, { model: next.id });
  if (await ctx.store.get(AWAITING_HUB, z.boolean())) await ctx.enqueue(retryHubJob, {});

  ctx.log.info({ model: active.id, next: next?.id }, 'Photo search is on');
  // So that the first person to search does not wait for it.
  await prepareModel(ctx, model);
}

/** Has the tenant change over to the hub's model, once some worker has got it. */
export async function retryHub(ctx: JobContext): Promise<void> {
  if (ctx.environment(environment).FACE_ENGINE !== 'auto') return;

  if ((await ctx.platformStore.get('model', modelIdSchema)) === OFFLINE_MODEL) {
    const recent = recentAttempt(ctx);
    const patience = (): Promise<undefined> => sleep(PATIENCE_MS, undefined, { ref: false });
    const model = await (recent ? Promise.race([recent, patience()]) : tryHub(ctx));
    if (!model) return;
    await ctx.platformStore.set('model', model);
  }
  await followModel(ctx);
}

export const retryHubJob = defineJob({
  name: 'retry-hub',
  lane: 'bulk',
  payload: z.object({}),
  run: retryHub,
});
