import type { FaceModelId } from './face-models.ts';

export type Band = 'strong' | 'possible' | 'weak';

/**
 * Two strangers score above `1 − scale · p^exponent` with probability p.
 *
 * To fit a model: re-encode the benchmark's 1,000 gallery photos, each of a different person, at
 * JPEG quality 88. Take the face over each centre, and score all 499,500 pairs. For r = 5, 10, 20,
 * 50, 100, 200, 500, 1000, 2000 and 5000, take the r-th highest score, and fit a line to
 * ln(1 − score) against ln(r / 499,500) by least squares: its slope is `exponent` and its intercept
 * is ln(`scale`). No probe takes part. For `strong`, the curve is an extrapolation beyond some 500
 * faces. It must be fitted again when detection, alignment or the descriptor changes.
 */
interface Calibration {
  scale: number;
  exponent: number;
  /** How many strangers a search may expect to see as `strong`. */
  strongFalseAlarms: number;
}

const SFACE: Calibration = { scale: 0.8531, exponent: 0.04112, strongFalseAlarms: 0.004 };

const CALIBRATIONS: Record<FaceModelId, Calibration> = {
  // Fitted on the quantised edition, which approximates the same weights.
  'sface-2021dec': SFACE,
  'sface-2021dec-int8bq': SFACE,
  // This model separates people less well: any stricter, and over four true matches in ten miss.
  'dlib-resnet': { scale: 0.138, exponent: 0.09557, strongFalseAlarms: 0.007 },
};

const POSSIBLE_FALSE_ALARMS = 0.1;

/** Added to every gallery, or one stranger in ten would be `possible` in a gallery of one. */
const GALLERY_PADDING = 10;

/** What a cosine between two faces means in a search of `gallerySize` faces. */
export function bandOf(model: FaceModelId, score: number, gallerySize: number): Band {
  const { scale, exponent, strongFalseAlarms } = CALIBRATIONS[model];
  const threshold = (falseAlarms: number): number =>
    1 - scale * (falseAlarms / (gallerySize + GALLERY_PADDING)) ** exponent;

  if (score >= threshold(strongFalseAlarms)) return 'strong';
  return score >= threshold(POSSIBLE_FALSE_ALARMS) ? 'possible' : 'weak';
}
