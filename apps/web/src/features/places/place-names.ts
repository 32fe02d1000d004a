import type { QueryClient } from '@tanstack/react-query';
import { folded } from './folded.ts';
import { placeSearchQuery } from './queries.ts';

/** How many letters in a row may differ between two spellings of one name. */
const SLIP_LETTERS = 2;

function isSlip(one: string, other: string): boolean {
  const shortest = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shortest && one[start] === other[start]) start++;
  while (start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  const differing = Math.max(one.length, other.length) - start - end;
  return differing <= SLIP_LETTERS && differing < start + end;
}

/** Tells another place from a filled gap or a corrected spelling. `known` are those of the tree. */
export function isAnotherPlace(before: string, after: string, known: string[]): boolean {
  const [was, is] = [folded(before), folded(after)];
  if (was === '' || was === is) return false;
  // Rukiri I and Rukiri II are one letter apart, and two cells.
  const areKnown = [was, is].every((name) => known.some((one) => folded(one) === name));
  return areKnown || !isSlip(was, is);
}

/** The widest place that is called so, unless another as wide is too. */
export async function findPlaceNamed(
  queryClient: QueryClient,
  text: string,
): Promise<string[] | undefined> {
  const [name = ''] = text.split(',');
  const paths = await queryClient.fetchQuery(placeSearchQuery(text.trim()));
  const [widest, next] = paths
    .filter((path) => folded(path.at(-1) ?? '') === folded(name))
    .toSorted((one, other) => one.length - other.length);
  return widest?.length === next?.length ? undefined : widest;
}
