import { fitSimilarity, type Point, type View } from './geometry.ts';
import { CHANNELS } from './picture.ts';

/** A square of `side` pixels, and where in it the eyes, the nose and the corners of the mouth lie. */
export interface Crop {
  side: number;
  template: Point[];
}

/** ArcFace's, which nearly every network since has been trained on. */
export const USUAL_CROP: Crop = {
  side: 112,
  template: [
    { x: 38.2946, y: 51.6963 },
    { x: 73.5318, y: 51.5014 },
    { x: 56.0252, y: 71.7366 },
    { x: 41.5493, y: 92.3655 },
    { x: 70.7299, y: 92.2041 },
  ],
};

const DLIB_SIDE = 150;

/** dlib's mean face, with the quarter of padding on every side that it was trained with. */
export const DLIB_CROP: Crop = {
  side: DLIB_SIDE,
  template: [
    { x: 0.2257, y: 0.216 },
    { x: 0.7553, y: 0.216 },
    { x: 0.4901, y: 0.5156 },
    { x: 0.2541, y: 0.7802 },
    { x: 0.7261, y: 0.7802 },
  ].map(({ x, y }) => ({ x: ((x + 0.25) / 1.5) * DLIB_SIDE, y: ((y + 0.25) / 1.5) * DLIB_SIDE })),
};

export function viewOf({ side, template }: Crop, landmarks: Point[]): View {
  return { side, toPicture: fitSimilarity(template, landmarks) };
}

export function mirrorImage(face: Float32Array, side: number): Float32Array {
  const mirrored = new Float32Array(face.length);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const opposite = pixel + side - 1 - 2 * (pixel % side);
    for (let channel = 0; channel < CHANNELS; channel++) {
      mirrored[pixel * CHANNELS + channel] = face[opposite * CHANNELS + channel] ?? 0;
    }
  }
  return mirrored;
}
