import { type Size, type View, viewAround } from './geometry.ts';

/** A face too big for the strip that neighbours share is big enough to be found without tiles. */
const SHARED_STRIP = 0.2;

/** Overlapping views, each `span` picture pixels wide, that cover a picture. */
export function tilesOver({ width, height }: Size, span: number, side: number): View[] {
  return centresAlong(height, span).flatMap((y) =>
    centresAlong(width, span).map((x) => viewAround({ x, y }, span, side)),
  );
}

function centresAlong(length: number, span: number): number[] {
  if (length <= span) return [length / 2];
  const steps = Math.ceil((length - span) / (span * (1 - SHARED_STRIP)));
  return Array.from(
    { length: steps + 1 },
    (_, step) => span / 2 + ((length - span) * step) / steps,
  );
}
