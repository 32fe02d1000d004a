import { createHash } from 'node:crypto';
import type { ModelCache, ModelFile } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import {
  type Bars,
  type Embedder,
  type OwnEmbedder,
  ownEmbedderSchema,
  USUAL_BARS,
} from './embedder.ts';

/** One network's part of a vector. dlib's comes with the packages, and has a crop of its own. */
export interface Part {
  embedder: Embedder | 'dlib';
  /** Adding the mirror image's vector cancels some of what pose and lighting contribute. */
  mirror: boolean;
  /**
   * How much of a blank picture's vector is taken off. SFace leans that way for any face that it
   * reads little in, which makes such faces resemble each other.
   */
  lessBlank?: number;
  /** Its weight in the cosine. A model's shares add up to 1. */
  share: number;
}

export interface FaceModel {
  id: string;
  dimensions: number;
  /** YuNet. Without it, the offline engine's networks find the faces. */
  detector?: ModelFile;
  parts: Part[];
  bars: Bars;
  /**
   * By what share a face need stand out less in a large gallery. dlib's strangers lie closer
   * together at the top of a large gallery than their spread suggests.
   */
  relief: number;
}

const DLIB_DIMENSIONS = 128;

type Edition = { detector: ModelFile; embedder: Embedder };
type Checked = Omit<ModelFile, 'repository'>;

function edition(yuNet: Checked, sFace: Checked): Edition {
  return {
    detector: { repository: 'opencv/face_detection_yunet', ...yuNet },
    embedder: {
      file: { repository: 'opencv/face_recognition_sface', ...sFace },
      input: { channels: 'rgb', mean: 0, deviation: 1 },
      dimensions: 128,
    },
  };
}

const FULL = edition(
  {
    name: 'face_detection_yunet_2023mar.onnx',
    sha256: '8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4',
    bytes: 232_589,
  },
  {
    name: 'face_recognition_sface_2021dec.onnx',
    sha256: '0ba9fbfa01b5270c96627c4ef784da859931e02f04419c829e83484087c34e79',
    bytes: 38_696_353,
  },
);

const QUANTISED = edition(
  {
    name: 'face_detection_yunet_2023mar_int8bq.onnx',
    sha256: '49f000ec501fef24739071fc7e68267d32209045b6822c0c72dce1da25726f10',
    bytes: 122_489,
  },
  {
    name: 'face_recognition_sface_2021dec_int8bq.onnx',
    sha256: 'fb143eea07838aa532d1c95df5f69899974ea0140e1fba05e94204be13ed74ee',
    bytes: 10_667_852,
  },
);

/** The two networks err on different faces, so together they find more people than SFace does. */
function sFaceWithDlib({ detector, embedder }: Edition): Omit<FaceModel, 'id'> {
  return {
    dimensions: embedder.dimensions + DLIB_DIMENSIONS,
    detector,
    parts: [
      { embedder, mirror: true, lessBlank: 0.35, share: 0.4 },
      { embedder: 'dlib', mirror: false, share: 0.6 },
    ],
    bars: { possible: 0.705, strong: 0.75 },
    relief: 0,
  };
}

/** Never chosen. A tenant whose stored vectors are of this kind has them answer until it has changed over. */
function sFaceAlone({ detector, embedder }: Edition): Omit<FaceModel, 'id'> {
  const parts = [{ embedder, mirror: false, share: 1 }];
  return { dimensions: embedder.dimensions, detector, parts, bars: USUAL_BARS, relief: 0 };
}

export const modelIdSchema = z.enum([
  'sface-2021dec-dlib',
  'sface-2021dec-int8bq-dlib',
  'sface-2021dec',
  'sface-2021dec-int8bq',
  'dlib-resnet',
]);
export type FaceModelId = z.output<typeof modelIdSchema>;

const BUILT_IN: Record<FaceModelId, Omit<FaceModel, 'id'>> = {
  'sface-2021dec-dlib': sFaceWithDlib(FULL),
  'sface-2021dec-int8bq-dlib': sFaceWithDlib(QUANTISED),
  'sface-2021dec': sFaceAlone(FULL),
  'sface-2021dec-int8bq': sFaceAlone(QUANTISED),
  'dlib-resnet': {
    dimensions: DLIB_DIMENSIONS,
    parts: [{ embedder: 'dlib', mirror: true, share: 1 }],
    bars: { possible: 0.935, strong: 0.954 },
    relief: 0.13,
  },
};

/** What is stored of a model. An operator's is described in full, since its setting may go first. */
export const modelChoiceSchema = z.union([
  modelIdSchema,
  z.object({ detectorOf: modelIdSchema, embedder: ownEmbedderSchema }),
]);
export type ModelChoice = z.output<typeof modelChoiceSchema>;

export function describeModel(choice: ModelChoice): FaceModel {
  if (typeof choice === 'string') return { id: choice, ...BUILT_IN[choice] };

  const { id, mirror, bars, ...embedder } = choice.embedder;
  const { detector } = BUILT_IN[choice.detectorOf];
  // Whatever changes the vectors changes the id, so that old and new ones are never compared.
  const digest = createHash('sha256')
    .update(JSON.stringify([detector?.sha256, embedder.file.sha256, embedder.input, mirror]))
    .update(String(embedder.dimensions))
    .digest('hex');
  return {
    id: `${id}-${digest.slice(0, 8)}`,
    dimensions: embedder.dimensions,
    detector,
    parts: [{ embedder, mirror, share: 1 }],
    bars,
    relief: 0,
  };
}

export function filesOf({ detector, parts }: FaceModel): ModelFile[] {
  const embedders = parts.flatMap(({ embedder }) => (embedder === 'dlib' ? [] : [embedder.file]));
  return detector ? [detector, ...embedders] : embedders;
}

/** A built-in model, or its detector with the operator's embedder. */
export function withEmbedder(id: FaceModelId, embedder?: OwnEmbedder): ModelChoice {
  return embedder ? { detectorOf: id, embedder } : id;
}

/** The best hub model whose files are on disk, or else the one to download. Never downloads. */
export async function chooseHubModel(cache: ModelCache, own?: OwnEmbedder): Promise<FaceModelId> {
  for (const id of ['sface-2021dec-dlib', 'sface-2021dec-int8bq-dlib'] as const) {
    const model = describeModel(id);
    const files = filesOf(own ? { ...model, parts: [] } : model);
    if ((await Promise.all(files.map((file) => cache.find(file)))).every(Boolean)) return id;
  }
  return 'sface-2021dec-dlib';
}
