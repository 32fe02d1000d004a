import { giveWay } from '@reunion/plugin-sdk/server';
import type { Turn } from './appearance.ts';
import { restoreContrast } from './contrast.ts';
import { mirrorImage, viewOf } from './crop.ts';
import type { Face, FaceEngine } from './face-engine.ts';
import type { Part } from './face-models.ts';
import type { Point } from './geometry.ts';
import type { FaceNetwork } from './networks.ts';
import { Picture } from './picture.ts';
import { flawOf } from './quality.ts';
import { withoutBystanders } from './sighting.ts';
import { boxOf, type FaceLocator, findUpright } from './upright.ts';

type LoadedPart = Part & { network: FaceNetwork };

function withLength(vector: number[], length: number): number[] {
  const scale = length / Math.hypot(...vector);
  return vector.map((value) => value * scale);
}

/** Its length is the root of its share, so that the parts together have unit length. */
async function embed(picture: Picture, landmarks: Point[], part: LoadedPart): Promise<number[]> {
  const { network, mirror, lessBlank = 0, share } = part;
  const face = restoreContrast(picture.render(viewOf(network.crop, landmarks)));
  const direct = await network.describe(face);
  const mirrored = mirror ? await network.describe(mirrorImage(face, network.crop.side)) : [];
  const sum = Array.from(direct, (value, index) => value + (mirrored[index] ?? 0));
  const blank = lessBlank > 0 ? withLength([...network.blank], lessBlank) : [];
  const own = withLength(sum, 1).map((value, index) => value - (blank[index] ?? 0));
  return withLength(own, Math.sqrt(share));
}

/** Turn, locate, align, embed: the steps that every model shares. */
export function assembleEngine(
  locator: FaceLocator,
  parts: LoadedPart[],
  turns?: Turn[],
): FaceEngine {
  return {
    async findFaces(photo: Uint8Array): Promise<Face[]> {
      const upright = await findUpright(await Picture.decode(photo), locator, turns);
      const { picture, turn } = upright;
      const faces: Face[] = [];
      for (const sighting of withoutBystanders(upright.sightings)) {
        const vector: number[] = [];
        for (const part of parts) {
          await giveWay();
          vector.push(...(await embed(picture, sighting.landmarks, part)));
        }
        const flaw = flawOf(picture, sighting.landmarks);
        faces.push({ box: boxOf(sighting, upright), turn, flaw, vector });
      }
      return faces;
    },
  };
}
