import type { Box, Face, FaceEngine } from './face-engine.ts';
import { type Point, type Region, type Size, fitSimilarity } from './geometry.ts';
import { Picture } from './picture.ts';
import type { Sighting } from './sighting.ts';

/** Finds faces, each with five landmarks: the eyes, the nose and the corners of the mouth. */
export type FaceLocator = (picture: Picture) => Promise<Sighting[]>;

export interface FaceEmbedder {
  /** The side of the square that the network reads. */
  side: number;
  /** Where the network was trained to find the five landmarks in that square. */
  template: readonly Point[];
  embed(alignedFace: Float32Array): Promise<Float32Array>;
}

/** Locate, align, embed, normalise: the steps that every model shares. */
export function assembleEngine(locate: FaceLocator, embedder: FaceEmbedder): FaceEngine {
  return {
    async findFaces(photo: Uint8Array): Promise<Face[]> {
      const picture = await Picture.decode(photo);
      const faces: Face[] = [];
      for (const { region, landmarks } of await locate(picture)) {
        const toPicture = fitSimilarity(embedder.template, landmarks);
        const embedding = await embedder.embed(picture.render({ side: embedder.side, toPicture }));
        faces.push({ box: boxOf(region, picture), vector: toUnitLength(embedding) });
      }
      return faces;
    },
  };
}

function boxOf({ centre, width, height }: Region, picture: Size): Box {
  const x = clamp((centre.x - width / 2) / picture.width);
  const y = clamp((centre.y - height / 2) / picture.height);
  return {
    x,
    y,
    width: clamp((centre.x + width / 2) / picture.width) - x,
    height: clamp((centre.y + height / 2) / picture.height) - y,
  };
}

function clamp(fraction: number): number {
  return Math.min(1, Math.max(0, fraction));
}

function toUnitLength(embedding: Float32Array): number[] {
  const length = Math.hypot(...embedding);
  return Array.from(embedding, (value) => value / length);
}
