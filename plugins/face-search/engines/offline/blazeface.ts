import { type Point, type View, project, zoomOf } from '../geometry.ts';
import type { Picture } from '../picture.ts';
import type { Sighting } from '../sighting.ts';
import { loadHumanModel, runGraph } from './tensorflow.ts';

const MIN_CONFIDENCE = 0.5;

/** A centre, a size and six points. */
const VALUES_PER_ANCHOR = 16;

/** The outputs are read before the graph's last step, a reshape that fits only 256 pixels. */
const GRIDS = [
  { stride: 16, anchorsPerCell: 2, layers: ['conv2d_33', 'conv2d_35'] },
  { stride: 32, anchorsPerCell: 6, layers: ['conv2d_34', 'conv2d_36'] },
];

/** Rough sightings in one view, usually several of each face. */
export type BlazeFace = (picture: Picture, view: View) => Sighting[];

export async function loadBlazeFace(): Promise<BlazeFace> {
  const model = await loadHumanModel('blazeface');
  const names = GRIDS.flatMap(({ layers }) => layers).map(
    (layer) => `StatefulPartitionedCall/functional_1/${layer}/BiasAdd`,
  );
  // Convolutions take any size, and -1 tells TensorFlow.js not to insist on the declared one.
  for (const { shape } of model.inputs) shape?.fill(-1, 1, 3);

  return (picture, view) => {
    const input = picture.render(view);
    for (let at = 0; at < input.length; at++) input[at] = (input[at] ?? 0) / 127.5 - 1;
    const outputs = runGraph(model, input, view.side, names);

    const sightings: Sighting[] = [];
    for (const [grid, { stride, anchorsPerCell }] of GRIDS.entries()) {
      const [logits, offsets] = outputs.slice(2 * grid);
      if (!logits || !offsets) throw new Error('BlazeFace gave too few outputs');
      const columns = view.side / stride;
      for (const [anchor, logit] of logits.entries()) {
        const confidence = 1 / (1 + Math.exp(-logit));
        if (confidence < MIN_CONFIDENCE) continue;
        const cell = Math.floor(anchor / anchorsPerCell);
        const value = (index: number): number => offsets[anchor * VALUES_PER_ANCHOR + index] ?? 0;
        const point = (index: number): Point =>
          project(view.toPicture, {
            x: ((cell % columns) + 0.5) * stride + value(index),
            y: (Math.floor(cell / columns) + 0.5) * stride + value(index + 1),
          });
        const zoom = zoomOf(view.toPicture);
        sightings.push({
          region: { centre: point(0), width: value(2) * zoom, height: value(3) * zoom },
          confidence,
          landmarks: [point(4), point(6)],
        });
      }
    }
    return sightings;
  };
}
