/** In points, from the top left. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Weight = 'Regular' | 'Bold';

export type Mark =
  | { kind: 'shape'; path: string; colour: string }
  | { kind: 'picture'; area: Area; type: 'jpeg' | 'png'; bytes: Buffer }
  | {
      kind: 'text';
      text: string;
      x: number;
      baseline: number;
      size: number;
      weight: Weight;
      colour: string;
    };

/** One page, which can be written as a PDF or as a picture. */
export interface Sheet {
  title: string;
  width: number;
  height: number;
  /** As a picture. */
  pixelsPerPoint: number;
  marks: Mark[];
}
