import type { JobContext, PluginContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { chooseHubModel, FACE_MODELS, type FaceModelId } from '../engines/face-models.ts';
import { modelIdSchema, prepareModel } from './inference.ts';
import { environment } from './settings.ts';

const OFFLINE_MODEL: FaceModelId = 'dlib-resnet';

const modelsSchema = z.object({
  /** Searches use this one. */
  active: modelIdSchema,
  /** Photos are being embedded with this one too. It takes over when all of them are. */
  next: modelIdSchema.optional(),
});
export type Models = z.output<typeof modelsSchema>;

async function tryHub(ctx: JobContext): Promise<FaceModelId> {
  try {
    const model = await chooseHubModel(ctx.models);
    await prepareModel(ctx, model);
    return model;
  } catch (error) {
    ctx.log.warn(
      { error },
      'The hub’s face models cannot be had, so this database will use the less accurate offline ' +
        'engine. To change over later, set FACE_ENGINE=hub',
    );
    return OFFLINE_MODEL;
  }
}

/** `auto` chooses once for the whole database, so that an outage cannot start a re-embedding. */
export async function wantedModel(ctx: JobContext): Promise<FaceModelId> {
  const { FACE_ENGINE } = ctx.environment(environment);
  if (FACE_ENGINE === 'offline') return OFFLINE_MODEL;
  if (FACE_ENGINE === 'hub') return chooseHubModel(ctx.models);

  const chosen = await ctx.platformStore.get('model', modelIdSchema);
  return chosen ?? ctx.platformStore.setIfAbsent('model', await tryHub(ctx), modelIdSchema);
}

export function recordedModels(ctx: PluginContext): Promise<Models | undefined> {
  return ctx.store.get('models', modelsSchema);
}

export async function currentModels(ctx: JobContext): Promise<Models> {
  const recorded = await recordedModels(ctx);
  return (
    recorded ?? ctx.store.setIfAbsent('models', { active: await wantedModel(ctx) }, modelsSchema)
  );
}

export function modelsInUse({ active, next }: Models): FaceModelId[] {
  return next ? [active, next] : [active];
}

/** Records the models, and deletes the embeddings of all others. */
export async function recordModels(ctx: JobContext, models: Models): Promise<void> {
  await ctx.store.set('models', models);
  await ctx.vectors.keepOnly(modelsInUse(models).map((id) => FACE_MODELS[id]));
}
