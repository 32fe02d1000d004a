import { cosine } from '@reunion/plugin-sdk/server';
import { describe, expect, it } from 'vitest';
import { bandOf } from './bands.ts';
import { blend, calibrate, COHORT_SIZE, hasEnoughPeople } from './calibration.ts';
import { USUAL_BARS } from './embedder.ts';

const MODEL = { bars: USUAL_BARS, relief: 0 };

const times = <Item>(length: number, make: () => Item) => Array.from({ length }, make);

/** Made people, who all have `likeness` of their faces in common, and photos of them. */
function population(likeness: number) {
  let state = 15;
  const uniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const any = () => blend([times(128, normal)]);
  const near = (centre: number[], shared: number) => {
    const own = any();
    return blend([
      centre.map((value, at) => value * Math.sqrt(shared) + own[at]! * Math.sqrt(1 - shared)),
    ]);
  };
  const common = any();
  return {
    person: () => near(common, likeness),
    photoOf: (person: number[], quality = 0.75) => near(person, quality),
  };
}

function search(gallery: number[][], ...probes: number[][]) {
  const probe = blend(probes);
  const ranked = gallery
    .map((face) => ({ face, similarity: cosine(probe, face) }))
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ face }) => face);
  const first = ranked.slice(0, COHORT_SIZE);
  const nearest = hasEnoughPeople(MODEL, first) ? first : ranked.slice(0, 4 * COHORT_SIZE);
  const scoreOf = calibrate(MODEL, probes, { nearest, gallerySize: gallery.length });
  const bandTo = (face: number[]) => bandOf(USUAL_BARS, scoreOf(face), []);
  return { nearest, scoreOf, bandTo };
}

const shareOf = (outcomes: boolean[]) => outcomes.filter(Boolean).length / outcomes.length;

describe.each([40, 1000])('among %i people who resemble each other', (size) => {
  const { person, photoOf } = population(0.33);
  const people = times(size, person);
  const gallery = people.map((one) => photoOf(one));

  it('shows few strangers, where the plain cosine would show most', () => {
    const searches = times(200, () => photoOf(person())).map((probe) => {
      const { nearest, bandTo } = search(gallery, probe);
      return { plain: cosine(probe, nearest[0]!), bands: nearest.slice(0, 3).map(bandTo) };
    });

    expect(shareOf(searches.map(({ plain }) => plain >= USUAL_BARS.possible))).toBeGreaterThan(0.5);
    expect(
      shareOf(searches.map(({ bands }) => bands.some((band) => band !== 'weak'))),
    ).toBeLessThan(0.12);
    expect(searches.flatMap(({ bands }) => bands)).not.toContain('strong');
  });

  it('is sure of the person who is there', () => {
    const bands = people
      .slice(0, 30)
      .map((one, at) => search(gallery, photoOf(one)).bandTo(gallery[at]!));

    expect(bands).toEqual(Array(30).fill('strong'));
  });

  it.each([10, 25, 40])('lets %i reports of one person not hide each other', (count) => {
    const one = person();
    const reports = times(count, () => photoOf(one));

    const { bandTo, nearest } = search([...gallery, ...reports], photoOf(one));

    expect(reports.map(bandTo)).toEqual(Array(count).fill('strong'));
    expect(nearest.slice(count, count + 5).map(bandTo)).toEqual(Array(5).fill('weak'));
  });

  it('finds more people by three poor photos than by one', () => {
    const foundBy = (photos: number) =>
      people.slice(0, 40).map((one, at) => {
        const probes = times(photos, () => photoOf(one, 0.3));
        return search(gallery, ...probes).bandTo(gallery[at]!) !== 'weak';
      });

    expect(shareOf(foundBy(3))).toBeGreaterThan(shareOf(foundBy(1)) + 0.15);
  });
});

it('shows ten poor photos of one person, though they are too unlike to be known as one', () => {
  const { person, photoOf } = population(0);
  const one = person();
  const [probe, ...reports] = times(11, () => photoOf(one, 0.45));
  const likeEnough = reports.filter((face) => cosine(probe!, face) >= USUAL_BARS.possible);

  const { bandTo } = search([...times(100, person), ...reports], probe!);

  expect(likeEnough.length).toBeGreaterThan(7);
  expect(likeEnough.map(bandTo)).not.toContain('weak');
});

it('goes by the plain cosine of the best photo in a gallery too small for statistics', () => {
  const { person, photoOf } = population(0);
  const gallery = times(9, person);
  const [good, poor] = [photoOf(gallery[0]!), photoOf(gallery[0]!, 0.2)];

  expect(search(gallery, poor, good).scoreOf(gallery[0]!)).toBe(cosine(good, gallery[0]!));
});

it('never raises a score, however little the others are alike', () => {
  const axes = times(40, () => times(41, () => 0));
  for (const [at, axis] of axes.entries()) axis[at] = 1;
  const probe = blend([[0.3, ...times(39, () => 0), 1]]);

  expect(search(axes, probe).scoreOf(axes[0]!)).toBeCloseTo(cosine(probe, axes[0]!), 10);
});
