import { readFile } from 'node:fs/promises';
import { type Point, type View, project, zoomOf } from '../geometry.ts';
import { allowAnySize, unblockBiases } from '../onnx/graph-edits.ts';
import { loadOnnxNetwork, toPlanes } from '../onnx/network.ts';
import type { Picture } from '../picture.ts';
import type { Sighting } from '../sighting.ts';

const STRIDES = [8, 16, 32];
const MIN_CONFIDENCE = 0.6;

/** Sightings in one view, usually several of each face. */
export type YuNet = (picture: Picture, view: View) => Promise<Sighting[]>;

export async function loadYuNet(path: string): Promise<YuNet> {
  const onnx = allowAnySize(unblockBiases(await readFile(path)));
  const network = await loadOnnxNetwork(onnx, 'input');

  return async (picture, view) => {
    const output = await network(toPlanes(picture.render(view), 'bgr'), view.side);
    const sightings: Sighting[] = [];
    for (const stride of STRIDES) {
      const classes = output(`cls_${stride}`);
      const objects = output(`obj_${stride}`);
      const boxes = output(`bbox_${stride}`);
      const marks = output(`kps_${stride}`);
      const columns = view.side / stride;
      for (let cell = 0; cell < classes.length; cell++) {
        const confidence = Math.sqrt((classes[cell] ?? 0) * (objects[cell] ?? 0));
        if (!(confidence >= MIN_CONFIDENCE)) continue;
        const point = (offsets: Float32Array, at: number): Point =>
          project(view.toPicture, {
            x: ((cell % columns) + (offsets[at] ?? 0)) * stride,
            y: (Math.floor(cell / columns) + (offsets[at + 1] ?? 0)) * stride,
          });
        const mark = (index: number): Point => point(marks, 10 * cell + 2 * index);
        const extent = (at: number): number =>
          Math.exp(boxes[4 * cell + at] ?? 0) * stride * zoomOf(view.toPicture);
        sightings.push({
          region: { centre: point(boxes, 4 * cell), width: extent(2), height: extent(3) },
          confidence,
          landmarks: [mark(0), mark(1), mark(2), mark(3), mark(4)],
        });
      }
    }
    return sightings;
  };
}
