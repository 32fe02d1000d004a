import type { JobContext, PluginContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import {
  chooseHubModel,
  describeModel,
  type FaceModel,
  type FaceModelId,
  type ModelChoice,
  modelChoiceSchema,
  modelIdSchema,
  withEmbedder,
} from '../engines/face-models.ts';
import { environment } from './settings.ts';
import { tryHub } from './try-hub.ts';

export const OFFLINE_MODEL: FaceModelId = 'dlib-resnet';

/** Stored while `auto` makes do with the offline engine. */
export const AWAITING_HUB = 'awaiting-hub';

/** Raise it with any change to which faces are found, or what is stored of them. */
export const COVERAGE = 3;

const SUCCESSORS: Partial<Record<FaceModelId, FaceModelId>> = {
  'sface-2021dec': 'sface-2021dec-dlib',
  'sface-2021dec-int8bq': 'sface-2021dec-int8bq-dlib',
};

const choicesSchema = z.object({
  /** Searches use this one. */
  active: modelChoiceSchema,
  /** Photos are being embedded with this one too. It takes over when all of them are. */
  next: modelChoiceSchema.optional(),
  /** If it is behind, the active model is to read all photos again. */
  coverage: z.int().optional(),
});
export type Choices = z.output<typeof choicesSchema>;

export interface Models {
  active: FaceModel;
  next?: FaceModel;
  choices: Choices;
}

function describe(choices: Choices): Models {
  const { active, next } = choices;
  return { active: describeModel(active), next: next && describeModel(next), choices };
}

/** `auto` chooses for the whole database, and never goes back, so that an outage re-embeds nothing. */
async function automaticModel(ctx: JobContext): Promise<FaceModelId> {
  const chosen =
    (await ctx.platformStore.get('model', modelIdSchema)) ??
    (await ctx.platformStore.setIfAbsent(
      'model',
      (await tryHub(ctx)) ?? OFFLINE_MODEL,
      modelIdSchema,
    ));
  return SUCCESSORS[chosen] ?? chosen;
}

/** The model that the settings ask for. Notes whether the tenant is to wait for a better one. */
export async function decideModel(ctx: JobContext): Promise<ModelChoice> {
  const { FACE_ENGINE, FACE_EMBEDDER } = ctx.environment(environment);
  const id = await {
    auto: () => automaticModel(ctx),
    hub: () => chooseHubModel(ctx.models, FACE_EMBEDDER),
    offline: async () => OFFLINE_MODEL,
  }[FACE_ENGINE]();

  if (FACE_ENGINE === 'auto' && id === OFFLINE_MODEL) await ctx.store.set(AWAITING_HUB, true);
  else await ctx.store.delete(AWAITING_HUB);
  return withEmbedder(id, FACE_EMBEDDER);
}

export async function recordedModels(ctx: PluginContext): Promise<Models | undefined> {
  const choices = await ctx.store.get('models', choicesSchema);
  return choices && describe(choices);
}

export async function currentModels(ctx: JobContext): Promise<Models> {
  const recorded = await recordedModels(ctx);
  if (recorded) return recorded;

  const first: Choices = { active: await decideModel(ctx), coverage: COVERAGE };
  return describe(await ctx.store.setIfAbsent('models', first, choicesSchema));
}

export function modelsInUse({ active, next }: Models): FaceModel[] {
  return next ? [active, next] : [active];
}

/** Changes the record, with no other writer in between, and deletes the embeddings of all other models. */
export async function recordModels(
  ctx: JobContext,
  change: (stored: Choices | undefined) => Choices,
): Promise<Models> {
  const models = describe(await ctx.store.update('models', choicesSchema, change));
  await ctx.vectors.keepOnly(modelsInUse(models));
  return models;
}
