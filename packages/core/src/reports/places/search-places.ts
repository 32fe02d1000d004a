import type { Place } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { wordsOf } from '../../platform/spelling.ts';
import { isAroundPlace } from './level-words.ts';
import { compareNames, keyOf, type PlacePath } from './place-key.ts';

const MAX_RESULTS = 10;
const MAX_WORDS = 12;
/** Bounds the work that one letter causes in a very large tree. The widest places are kept. */
const MAX_OWN_CANDIDATES = 5000;

interface Candidate {
  path: PlacePath;
  /** The words of its own name. */
  words: string[];
  ancestorWords: string[];
}

function candidatesIn(place: Place, parent: PlacePath, ancestorWords: string[]): Candidate[] {
  const path = [...parent, place.name];
  const words = wordsOf(place.name);
  const inherited = [...ancestorWords, ...words];
  const below = place.children.flatMap((child) => candidatesIn(child, path, inherited));
  return [{ path, words, ancestorWords }, ...below];
}

const indexes = new WeakMap<Place, Candidate[]>();

function indexOf(root: Place): Candidate[] {
  const index = indexes.get(root) ?? candidatesIn(root, [], []);
  indexes.set(root, index);
  return index;
}

async function findOwnCandidates(ctx: TenantContext, typed: string[]): Promise<Candidate[]> {
  const rows = await ctx.em.execute<{ path: string[] }[]>(
    `select path from places where ${typed.map(() => 'strpos(key, ?) > 0').join(' and ')}
    order by jsonb_array_length(path), key limit ?`,
    [...typed, MAX_OWN_CANDIDATES],
  );
  return rows.map(({ path }) => ({
    path,
    words: wordsOf(path.at(-1) ?? ''),
    ancestorWords: path.slice(0, -1).flatMap(wordsOf),
  }));
}

/** Each typed word begins a word of the path, and at least one a word of the name itself. */
function matches({ words, ancestorWords }: Candidate, typed: string[]): boolean {
  const inName = (start: string): boolean => words.some((word) => word.startsWith(start));
  const above = (start: string): boolean => ancestorWords.some((word) => word.startsWith(start));
  return typed.some(inName) && typed.every((start) => inName(start) || above(start));
}

/** Whole names first, then those that the first word names, then wider places. */
function rank(candidates: Candidate[], typed: string[]): PlacePath[] {
  return candidates
    .map(({ path, words }) => ({
      path,
      partial: Number(!words.every((word) => typed.includes(word))),
      namedLater: Number(!words.some((word) => word.startsWith(typed[0] ?? ''))),
      label: path.toReversed().join(' '),
    }))
    .toSorted(
      (a, b) =>
        a.partial - b.partial ||
        a.namedLater - b.namedLater ||
        a.path.length - b.path.length ||
        compareNames(a.label, b.label),
    )
    .map(({ path }) => path);
}

async function findPlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
  typed: string[],
): Promise<PlacePath[]> {
  if (typed.length === 0) return [];

  const depth = ctx.tenant.settings.placeLevels.length;
  const candidates = [...supplied.map(indexOf), await findOwnCandidates(ctx, typed)].flatMap(
    (index) => index.filter((place) => place.path.length <= depth && matches(place, typed)),
  );
  const best = new Map<string, PlacePath>();
  for (const path of rank(candidates, typed)) {
    if (!best.has(keyOf(path))) best.set(keyOf(path), path);
    if (best.size === MAX_RESULTS) break;
  }
  return [...best.values()];
}

export async function searchPlaces(
  ctx: TenantContext,
  supplied: readonly Place[],
  text: string,
): Promise<PlacePath[]> {
  const typed = wordsOf(text).slice(0, MAX_WORDS);
  const names = typed.filter((word, index) => !isAroundPlace(word, index, typed));
  // As typed first, since a place may be called "Olympic Village".
  const found = await findPlaces(ctx, supplied, typed);
  return found.length > 0 || names.length === typed.length
    ? found
    : findPlaces(ctx, supplied, names);
}
