import { cosine } from '@reunion/plugin-sdk/server';
import type { FaceModel } from './face-models.ts';

// How alike two strangers are depends on the model, the camera and who is in the gallery. So a
// candidate is judged by how far it stands out among the other people who are nearest to the probe.
// That needs no label, and no figure of the model's. docs/admin/photo-search.md has the method.

/** How many of the nearest reports a search should ask for. */
export const COHORT_SIZE = 32;
/** Fewer people give no statistics, and the model's bars are then applied to the plain cosine. */
const FEWEST_PEOPLE = 10;

/** So many of the nearest faces may be one person in poor photos, too unlike to be known as one. */
const MOST_LEADERS = 12;

/** By how many standard deviations a candidate must stand out. */
const STANDS_OUT = { possible: 2.1, strong: 3.5 };
/** A model's `relief` grows from nothing to all of it between these numbers of faces. */
const RELIEF_SIZES = { from: 40, to: 1000 };

type Vector = number[];

/** Stretches the cosines near 1, among which a model such as dlib's has all of its strangers. */
function closeness(similarity: number): number {
  return -Math.log(Math.max(1 - similarity, 1e-6));
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function deviation(values: number[]): number {
  const middle = mean(values);
  const squares = values.reduce((sum, value) => sum + (value - middle) ** 2, 0);
  return Math.sqrt(squares / (values.length - 1));
}

function descending(values: number[]): number[] {
  return values.toSorted((a, b) => b - a);
}

/** The mean of the closest quarter: how near to a face its likest strangers come. */
function crowding(values: number[]): number {
  return mean(descending(values).slice(0, Math.floor((values.length + 1) / 4)));
}

/** One face of each person, so that ten reports of someone count once and hide nothing. */
function distinctPeople(faces: Vector[], sameFrom: number): Vector[] {
  const people: Vector[] = [];
  for (const face of faces) {
    if (people.length === COHORT_SIZE) break;
    if (people.every((person) => cosine(person, face) < sameFrom)) people.push(face);
  }
  return people;
}

/** If not, so many of the nearest are one person that a search should ask for more. */
export function hasEnoughPeople({ bars }: Pick<FaceModel, 'bars'>, nearest: Vector[]): boolean {
  return distinctPeople(nearest, bars.strong).length >= COHORT_SIZE / 2;
}

function closenessTo(face: Vector, others: Vector[]): number[] {
  return others.map((other) => closeness(cosine(face, other)));
}

/** The standard deviation of the closeness between these people, which a few odd ones do not move. */
function spreadOf(people: Vector[]): number {
  const spreads = people.map((person, at) =>
    deviation(closenessTo(person, people.toSpliced(at, 1))),
  );
  return descending(spreads)[spreads.length >> 1] ?? 0;
}

/** The direction that the photos of one person share, in which each one's accidents weigh less. */
export function blend(vectors: Vector[]): Vector {
  const sum = (vectors[0] ?? []).map((_, at) => mean(vectors.map((one) => one[at] ?? 0)));
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

export interface Neighbourhood {
  /** The nearest face of each report that the searcher may see, the nearest first. */
  nearest: Vector[];
  gallerySize: number;
}

/**
 * Gives the function that scores a face for its band against a probe, which is one or more photos of a person.
 * A score is the cosine, lowered where the face does not stand out as far as such a cosine promises.
 * It is never raised, or the only two people of a kind in a gallery would be taken for each other.
 */
export function calibrate(
  { bars, relief }: Pick<FaceModel, 'bars' | 'relief'>,
  probes: Vector[],
  { nearest, gallerySize }: Neighbourhood,
): (face: Vector) => number {
  const probe = blend(probes);
  const people = distinctPeople(nearest, bars.strong);
  // A blend is nearer to everyone than its photos are, so it needs the gallery to be judged by.
  const plainScore = (face: Vector): number => Math.max(...probes.map((one) => cosine(one, face)));
  if (people.length < FEWEST_PEOPLE) return plainScore;

  const { from, to } = RELIEF_SIZES;
  const largeness = Math.min(Math.log(Math.max(gallerySize, from) / from) / Math.log(to / from), 1);
  const unit = Math.max(spreadOf(people) * (1 - relief * largeness), Number.EPSILON);
  const [possible, strong] = [closeness(bars.possible), closeness(bars.strong)];

  function standsOut(face: Vector, others: Vector[]): number {
    const usual = mean([probe, face].map((one) => crowding(closenessTo(one, others))));
    return (closeness(cosine(probe, face)) - usual) / unit;
  }

  // The nearest few who all stand out from the rest are not held against each other.
  const lastLeader = people
    .slice(0, Math.min(MOST_LEADERS, people.length - FEWEST_PEOPLE + 1))
    .findLastIndex(
      (person, at) =>
        cosine(probe, person) >= bars.possible &&
        standsOut(person, people.slice(at + 1)) >= STANDS_OUT.possible,
    );
  const leaders = people.slice(0, lastLeader + 1);
  const rest = people.slice(lastLeader + 1);

  return (face) => {
    const isAnother = (person: Vector): boolean => cosine(person, face) < bars.strong;
    const others = (leaders.every(isAnother) ? people : rest).filter(isAnother);
    if (others.length < FEWEST_PEOPLE - 1) return plainScore(face);

    const gap = STANDS_OUT.strong - STANDS_OUT.possible;
    const share = (standsOut(face, others) - STANDS_OUT.possible) / gap;
    const earned = 1 - Math.exp(-(possible + share * (strong - possible)));
    return Math.max(Math.min(cosine(probe, face), earned), -1);
  };
}
