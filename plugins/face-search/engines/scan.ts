import { type Size, type View, viewAround } from './geometry.ts';

/** Both detectors shrink their input by up to this factor, so its side must be a multiple. */
const STRIDE = 32;

/** Detectors miss a face that fills their input, so an overview leaves room around the picture. */
const OVERVIEW_MARGIN = 1.25;

/** At half size the detectors still see the smallest faces that can be told apart. */
const DETAIL_SCALE = 0.5;

export interface ScanPlan {
  /** The side of the view that finds the large faces. */
  overviewSide: number;
  /** The limit on the side of the view that finds the small ones. */
  maxDetailSide: number;
}

/** Views of a whole picture that, between them, show each face at a size that a detector knows. */
export function scanViews({ width, height }: Size, plan: ScanPlan): [View] | [View, View] {
  const centre = { x: width / 2, y: height / 2 };
  const span = Math.max(width, height);
  const overview = viewAround(centre, span * OVERVIEW_MARGIN, plan.overviewSide);
  const side = Math.min(Math.ceil((span * DETAIL_SCALE) / STRIDE) * STRIDE, plan.maxDetailSide);
  return side > plan.overviewSide ? [overview, viewAround(centre, span, side)] : [overview];
}
