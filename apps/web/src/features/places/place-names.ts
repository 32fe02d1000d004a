import type { QueryClient } from '@tanstack/react-query';
import { placeSearchQuery } from './queries.ts';

export function folded(name: string): string {
  return name.normalize('NFD').replaceAll(/\p{M}/gu, '').trim().toLowerCase();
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
