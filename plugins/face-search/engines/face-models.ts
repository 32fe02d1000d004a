import type { ModelCache, ModelFile } from '@reunion/plugin-sdk/server';
import type { FaceEngine } from './face-engine.ts';

export const FACE_MODEL_IDS = ['sface-2021dec', 'sface-2021dec-int8bq', 'dlib-resnet'] as const;

export type FaceModelId = (typeof FACE_MODEL_IDS)[number];

export type FaceModel = { id: FaceModelId; dimensions: number } & (
  | { engine: 'hub'; detector: ModelFile; embedder: ModelFile }
  | { engine: 'offline' }
);

const YUNET = 'opencv/face_detection_yunet';
const SFACE = 'opencv/face_recognition_sface';

export const FACE_MODELS: Record<FaceModelId, FaceModel> = {
  'sface-2021dec': {
    id: 'sface-2021dec',
    engine: 'hub',
    dimensions: 128,
    detector: {
      repository: YUNET,
      name: 'face_detection_yunet_2023mar.onnx',
      sha256: '8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4',
      bytes: 232_589,
    },
    embedder: {
      repository: SFACE,
      name: 'face_recognition_sface_2021dec.onnx',
      sha256: '0ba9fbfa01b5270c96627c4ef784da859931e02f04419c829e83484087c34e79',
      bytes: 38_696_353,
    },
  },
  'sface-2021dec-int8bq': {
    id: 'sface-2021dec-int8bq',
    engine: 'hub',
    dimensions: 128,
    detector: {
      repository: YUNET,
      name: 'face_detection_yunet_2023mar_int8bq.onnx',
      sha256: '49f000ec501fef24739071fc7e68267d32209045b6822c0c72dce1da25726f10',
      bytes: 122_489,
    },
    embedder: {
      repository: SFACE,
      name: 'face_recognition_sface_2021dec_int8bq.onnx',
      sha256: 'fb143eea07838aa532d1c95df5f69899974ea0140e1fba05e94204be13ed74ee',
      bytes: 10_667_852,
    },
  },
  'dlib-resnet': { id: 'dlib-resnet', engine: 'offline', dimensions: 128 },
};

const engines = new Map<FaceModelId, Promise<FaceEngine>>();

/** Loads a model once for each thread. After a failure, the next call tries again. */
export function loadFaceEngine(id: FaceModelId, cache: ModelCache): Promise<FaceEngine> {
  let engine = engines.get(id);
  if (!engine) {
    engine = load(FACE_MODELS[id], cache);
    engines.set(id, engine);
    engine.catch(() => engines.delete(id));
  }
  return engine;
}

/** The best hub model that is on disk, or else the one to download. Never downloads. */
export async function chooseHubModel(cache: ModelCache): Promise<FaceModelId> {
  for (const model of Object.values(FACE_MODELS)) {
    if (model.engine !== 'hub') continue;
    if ((await cache.find(model.detector)) && (await cache.find(model.embedder))) return model.id;
  }
  return 'sface-2021dec';
}

/** The engines are imported here, so that a process that only names models loads no runtime. */
async function load(model: FaceModel, cache: ModelCache): Promise<FaceEngine> {
  if (model.engine === 'offline') {
    const { loadOfflineEngine } = await import('./offline/offline-engine.ts');
    return loadOfflineEngine();
  }
  const { loadHubEngine } = await import('./hub/hub-engine.ts');
  return loadHubEngine(await cache.get(model.detector), await cache.get(model.embedder));
}
