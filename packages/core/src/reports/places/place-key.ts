import { fold } from '../../platform/spelling.ts';

/** Names from the widest place down. Names repeat, so only a whole path identifies a place. */
export type PlacePath = readonly string[];

export const SEPARATOR = '/';

/** Every name ends in the separator, so a place's key begins the keys of just its own subtree. */
export function keyOf(path: PlacePath): string {
  return path.map((name) => fold(name) + SEPARATOR).join('');
}

/** Keeps the first spelling of each. */
export function distinctNames(names: readonly string[]): string[] {
  const spellings = new Map<string, string>();
  for (const name of names) spellings.set(fold(name), spellings.get(fold(name)) ?? name);
  return [...spellings.values()];
}

/** Puts Gate 2 before Gate 10. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** Whether `place` is `ancestor` or lies in it. */
export function isWithin(place: PlacePath, ancestor: PlacePath): boolean {
  return keyOf(place.slice(0, ancestor.length)) === keyOf(ancestor);
}
