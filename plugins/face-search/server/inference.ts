import { defineInference, type JobContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { boxSchema } from '../endpoints.ts';
import {
  FACE_MODELS,
  FACE_MODEL_IDS,
  type FaceModelId,
  loadFaceEngine,
} from '../engines/face-models.ts';

export const modelIdSchema = z.enum(FACE_MODEL_IDS);

export const findFaces = defineInference({
  name: 'find-faces',
  output: z.array(z.object({ box: boxSchema, vector: z.array(z.number()) })),
  async run({ model, photo }: { model: FaceModelId; photo: Uint8Array }, models) {
    return (await loadFaceEngine(model, models)).findFaces(photo);
  },
});

export const loadModel = defineInference({
  name: 'load-model',
  output: z.void(),
  async run(model: FaceModelId, models) {
    await loadFaceEngine(model, models);
  },
});

/** Loads a model, and fails if it cannot be had. Searches go on while it is downloaded. */
export async function prepareModel(ctx: JobContext, id: FaceModelId): Promise<void> {
  const model = FACE_MODELS[id];
  if (model.engine === 'hub') {
    for (const file of [model.detector, model.embedder]) await ctx.models.get(file);
  }
  await ctx.infer(loadModel, id);
}
