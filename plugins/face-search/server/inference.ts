import { defineInference } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { boxSchema } from '../endpoints.ts';
import {
  chooseHubModel,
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

export const findHubModel = defineInference({
  name: 'find-hub-model',
  output: modelIdSchema,
  run: (_: null, models) => chooseHubModel(models),
});

/** Downloads the model if need be, and fails if it cannot be had. */
export const loadModel = defineInference({
  name: 'load-model',
  output: z.void(),
  async run(model: FaceModelId, models) {
    await loadFaceEngine(model, models);
  },
});
