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
  // This model separates people less well, so a stricter rate would miss too many true matches.
  'dlib-resnet': { scale: 0.138, exponent: 0.09557, strongFalseAlarms: 0.007 },
};

const POSSIBLE_FALSE_ALARMS = 0.1;

/** Added to every gallery, or one stranger in ten would be `possible` in a gallery of one. */
const GALLERY_PADDING = 10;

/**
 * `strong` is never easier to reach than among this many faces. A few photos from one town and one
 * camera resemble each other more than the calibration's strangers do.
 */
const SMALLEST_STRONG_GALLERY = 300;

export interface Search {
  /** How many faces were compared. */
  gallerySize: number;
  /** The scores of the ten nearest reports, best first. */
  nearest: number[];
}

/**
 * With dlib's network some faces resemble many people, and those give most of its false alarms. So
 * the bar for `strong` moves by half of how far the 5th to 10th scores lie from their usual mean.
 *
 * The usual mean is fitted on searches of each gallery face among 100 to 1,000 of the others. The
 * allowance gives back what the correction saves, so that 0.3 to 0.4% of those searches still
 * raise a false alarm. The cap keeps ten reports of one person from hiding each other.
 */
function crowdShift({ gallerySize, nearest }: Search): number {
  const crowd = nearest.slice(4, 10);
  if (gallerySize < SMALLEST_STRONG_GALLERY || crowd.length < 6) return 0;

  const [cap, allowance] = [0.02, 0.0035];
  const usual = 1 - 0.1972 * gallerySize ** -0.1168;
  const excess = crowd.reduce((sum, score) => sum + score) / crowd.length - usual;
  return Math.min(Math.max(excess, -cap), cap) / 2 - allowance;
}

/** What a cosine between two faces means in this search. */
export function bandOf(model: FaceModelId, score: number, search: Search): Band {
  const { scale, exponent, strongFalseAlarms } = CALIBRATIONS[model];
  const threshold = (falseAlarms: number, faces: number): number =>
    1 - scale * (falseAlarms / faces) ** exponent;

  const { gallerySize } = search;
  const strong = threshold(strongFalseAlarms, Math.max(gallerySize, SMALLEST_STRONG_GALLERY));
  if (score >= strong + (model === 'dlib-resnet' ? crowdShift(search) : 0)) return 'strong';
  const possible = threshold(POSSIBLE_FALSE_ALARMS, gallerySize + GALLERY_PADDING);
  return score >= possible ? 'possible' : 'weak';
}
