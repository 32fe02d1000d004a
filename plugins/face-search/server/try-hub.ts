import type { JobContext, ModelCache } from '@reunion/plugin-sdk/server';
import { chooseHubModel, describeModel, type FaceModelId } from '../engines/face-models.ts';
import { prepareModel } from './inference.ts';
import { environment } from './settings.ts';

const PAUSE_MS = 60 * 60 * 1000;

interface Attempt {
  startedAt: number;
  model: Promise<FaceModelId | undefined>;
}

/** By the worker's cache, so that its tenants share an attempt, and a new worker makes a new one. */
const attempts = new WeakMap<ModelCache, Attempt>();

async function obtain(ctx: JobContext): Promise<FaceModelId | undefined> {
  const { FACE_EMBEDDER } = ctx.environment(environment);
  try {
    const id = await chooseHubModel(ctx.models, FACE_EMBEDDER);
    const model = describeModel(id);
    // An operator's embedder is needed with either engine, so only the detector is in question.
    await prepareModel(ctx, FACE_EMBEDDER ? { ...model, parts: [] } : model);
    return id;
  } catch (error) {
    ctx.log.warn(
      { error },
      'Photo search will use the less accurate offline engine, and try the model hub again every hour',
    );
    return undefined;
  }
}

/** The attempt of the last hour, if there was one. It may still be under way. */
export function recentAttempt(ctx: JobContext): Attempt['model'] | undefined {
  const attempt = attempts.get(ctx.models);
  return attempt && ctx.now().getTime() - attempt.startedAt < PAUSE_MS ? attempt.model : undefined;
}

/** The hub's model, if it can be had. */
export function tryHub(ctx: JobContext): Attempt['model'] {
  const recent = recentAttempt(ctx);
  if (recent) return recent;

  const model = obtain(ctx);
  attempts.set(ctx.models, { startedAt: ctx.now().getTime(), model });
  return model;
}
