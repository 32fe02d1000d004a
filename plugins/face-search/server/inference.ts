import { defineInference, type JobContext } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { faceSchema } from '../engines/face-engine.ts';
import { type FaceModel, filesOf } from '../engines/face-models.ts';
import { loadFaceEngine } from '../engines/load-engine.ts';

export const findFaces = defineInference({
  name: 'find-faces',
  output: z.array(faceSchema),
  async run({ model, photo }: { model: FaceModel; photo: Uint8Array }, models) {
    return (await loadFaceEngine(model, models)).findFaces(photo);
  },
});

export const loadModel = defineInference({
  name: 'load-model',
  output: z.void(),
  async run(model: FaceModel, models) {
    await loadFaceEngine(model, models);
  },
});

/** Loads a model, and fails if it cannot be had. Searches go on while it is downloaded. */
export async function prepareModel(ctx: JobContext, model: FaceModel): Promise<void> {
  for (const file of filesOf(model)) await ctx.models.get(file);
  await ctx.infer(loadModel, model);
}
