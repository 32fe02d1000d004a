import { bodyOf, type TestTenant } from '@reunion/testing';
import { Dice } from '../dice.ts';
import type { Figure } from '../figures.ts';
import { measureAccuracy, poorShare, type ProbeResult } from './accuracy.ts';
import type { LabelledPhoto } from './face-set.ts';
import { postPhotos, type Probe, probeOf, searchWithEach } from './through-portal.ts';

const GALLERY_SIZE = 40;
/** Galleries are drawn until so many searches have been for someone who is not in them. */
const STRANGERS = 400;

/** For each person of the gallery who has two more photos, a search with both. */
function pairUp(others: LabelledPhoto[], gallery: LabelledPhoto[]): Probe[] {
  return gallery.flatMap(({ identity }) => {
    const photos = others.filter((one) => one.identity === identity).map(({ bytes }) => bytes);
    return photos.length < 2 ? [] : [{ identity, photos: photos.slice(0, 2) }];
  });
}

/**
 * Every photo of the group is posted once. For each draw only the gallery's reports are public, and
 * a user searches with each of the others, which the search must therefore take no account of.
 */
export async function measureGroup(
  tenant: TestTenant,
  photos: LabelledPhoto[],
  matesShown: number,
): Promise<Figure[]> {
  const ids = await postPhotos(tenant, photos);
  const reports = photos.map((photo, at) => ({ ...photo, id: ids[at] ?? '', isPublic: true }));
  const searcher = await tenant.signUp();
  const dice = new Dice(40);
  const [results, byOne, byTwo]: [ProbeResult[], ProbeResult[], ProbeResult[]] = [[], [], []];
  let draws = 0;

  for (; results.filter(({ mated }) => !mated).length < STRANGERS; draws++) {
    const onePhotoEach = new Map(dice.shuffled(reports).map((one) => [one.identity, one]));
    const gallery = dice.shuffled([...onePhotoEach.values()]).slice(0, GALLERY_SIZE);
    for (const report of reports.filter((one) => one.isPublic !== gallery.includes(one))) {
      report.isPublic = !report.isPublic;
      const audience = report.isPublic ? 'public' : 'staff';
      bodyOf(await tenant.admin.patch(`/reports/${report.id}`, { audience }));
    }
    await tenant.settle(600_000);

    const identities = new Map(gallery.map(({ id, identity }) => [id, identity]));
    const others = reports.filter(({ isPublic }) => !isPublic);
    const found = await searchWithEach(searcher, identities, others.map(probeOf));
    const pairs = pairUp(others, gallery);
    const paired = pairs.flatMap((pair) => pair.photos);
    results.push(...found);
    byOne.push(...found.filter((_, at) => paired.some((bytes) => bytes === others[at]?.bytes)));
    byTwo.push(...(await searchWithEach(searcher, identities, pairs)));
  }

  const { shownNonMated, strongNonMated, shownMated, strongMated } = measureAccuracy(results);
  const mated = results.filter((result) => result.mated).length;
  const figures: Figure[] = [
    { name: 'Galleries drawn', value: draws, unit: '' },
    { name: 'Searches for a stranger', value: results.length - mated, unit: '' },
    { name: 'Strangers shown a candidate', value: shownNonMated, unit: '%', atMost: 12 },
    { name: 'Strangers shown as strong', value: strongNonMated, unit: '%', atMost: 1 },
    { name: 'Searches for a mate', value: mated, unit: '' },
    { name: 'Mates shown', value: shownMated, unit: '%', atLeast: matesShown },
    { name: 'Mates shown as strong', value: strongMated, unit: '%' },
    { name: 'Faces called too poor', value: poorShare(results), unit: '%' },
  ];
  if (byTwo.length === 0) return figures;

  const [one, two] = [measureAccuracy(byOne), measureAccuracy(byTwo)];
  return [
    ...figures,
    { name: 'Searches with two photos', value: byTwo.length, unit: '' },
    { name: 'Mates shown, by either photo alone', value: one.shownMated, unit: '%' },
    { name: 'Mates shown, by both', value: two.shownMated, unit: '%', atLeast: one.shownMated },
    { name: 'Shown as strong, by either photo alone', value: one.strongMated, unit: '%' },
    { name: 'Shown as strong, by both', value: two.strongMated, unit: '%' },
  ];
}
