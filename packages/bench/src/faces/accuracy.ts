import type { SearchView } from '@reunion/face-search/endpoints';
import { quantile } from '../figures.ts';

type Face = SearchView['faces'][number];

export interface ProbeResult {
  mated: boolean;
  /** The search called the face too poor to judge. */
  isPoor?: boolean;
  /** Best first. Empty if no face was found over the photo's centre. */
  candidates: { isMate: boolean; score: number; band: string }[];
}

/** All in percent. */
export type Accuracy = Record<
  | 'rank1'
  | 'rank10'
  | 'foundAtOnePercent'
  | 'strongMated'
  | 'strongNonMated'
  | 'shownMated'
  | 'shownNonMated',
  number
>;

/** The labelled face is the one over the photo's centre. */
export function labelledFace(faces: Face[]): Face | undefined {
  const offCentre = ({ box }: Face): number =>
    Math.hypot(box.x + box.width / 2 - 0.5, box.y + box.height / 2 - 0.5);
  return faces
    .filter(
      ({ box }) =>
        box.x <= 0.5 && box.x + box.width >= 0.5 && box.y <= 0.5 && box.y + box.height >= 0.5,
    )
    .toSorted((a, b) => offCentre(a) - offCentre(b))[0];
}

export function measureAccuracy(results: ProbeResult[]): Accuracy {
  const share = (
    mated: boolean,
    test: (candidates: ProbeResult['candidates']) => unknown,
  ): number => {
    const probes = results.filter((result) => result.mated === mated);
    return (100 * probes.filter(({ candidates }) => test(candidates)).length) / probes.length;
  };
  const strangers = results.filter(({ mated }) => !mated);
  // At most 1% of the non-mated probes score above this.
  const threshold = quantile(
    strangers.map(({ candidates }) => candidates[0]?.score ?? -1),
    0.99,
  );

  return {
    rank1: share(true, ([first]) => first?.isMate),
    rank10: share(true, (all) => all.slice(0, 10).some(({ isMate }) => isMate)),
    foundAtOnePercent: share(true, ([first]) => first?.isMate && first.score > threshold),
    strongMated: share(true, (all) => all.some(({ isMate, band }) => isMate && band === 'strong')),
    strongNonMated: share(false, (all) => all.some(({ band }) => band === 'strong')),
    shownMated: share(true, (all) => all.some(({ isMate, band }) => isMate && band !== 'weak')),
    shownNonMated: share(false, (all) => all.some(({ band }) => band !== 'weak')),
  };
}

export function poorShare(results: ProbeResult[]): number {
  return (100 * results.filter(({ isPoor }) => isPoor).length) / results.length;
}
