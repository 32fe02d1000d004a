import type { Font } from 'fontkit';

/** In points, from the top left. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One line. */
export interface TextMark {
  kind: 'text';
  /** In reading order. */
  text: string;
  /** From left to right. */
  runs: { text: string; font: Font; rightToLeft: boolean; x: number }[];
  baseline: number;
  size: number;
  colour: string;
}

export type Mark =
  | { kind: 'shape'; path: string; colour: string }
  | { kind: 'picture'; area: Area; type: 'jpeg' | 'png'; bytes: Buffer }
  | TextMark;

/** One page, which can be written as a PDF or as a picture. */
export interface Sheet {
  title: string;
  width: number;
  height: number;
  /** As a picture. */
  pixelsPerPoint: number;
  marks: Mark[];
}
