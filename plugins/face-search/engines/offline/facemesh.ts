import {
  type Point,
  type Region,
  centroid,
  project,
  regionAround,
  viewAround,
} from '../geometry.ts';
import type { Picture } from '../picture.ts';
import type { Sighting } from '../sighting.ts';
import { loadHumanModel, runGraph } from './tensorflow.ts';

const SIDE = 192;

/** The network was trained on level faces with a quarter of their size free on every side. */
const MARGIN = 1.5;

/** Takes a closer look at a region: whether it is a face, and its five landmarks. */
export type FaceMesh = (picture: Picture, region: Region, tilt: number) => Sighting;

export async function loadFaceMesh(): Promise<FaceMesh> {
  const model = await loadHumanModel('facemesh');

  return (picture, region, tilt) => {
    const span = Math.max(region.width, region.height) * MARGIN;
    const view = viewAround(region.centre, span, SIDE, tilt);
    const input = picture.render(view);
    for (let at = 0; at < input.length; at++) input[at] = (input[at] ?? 0) / 255;
    const [mesh, presence] = runGraph(model, input, SIDE, ['Identity_2', 'Identity_1']);
    if (!mesh || !presence) throw new Error('FaceMesh gave too few outputs');

    const vertex = (index: number): Point =>
      project(view.toPicture, { x: mesh[3 * index] ?? 0, y: mesh[3 * index + 1] ?? 0 });
    return {
      region: regionAround(Array.from({ length: mesh.length / 3 }, (_, index) => vertex(index))),
      confidence: presence[0] ?? 0,
      landmarks: [
        centroid([vertex(33), vertex(133)]),
        centroid([vertex(362), vertex(263)]),
        vertex(4),
        vertex(61),
        vertex(291),
      ],
    };
  };
}
