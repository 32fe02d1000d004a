// A place in one cell: its names from the widest down, with a stroke between them.
import type { Place } from '@reunion/plugin-sdk/server';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { fold } from '../../platform/spelling.ts';
import { keyOf, type PlacePath } from '../../reports/places/place-key.ts';
import { findSuppliedPlaces } from '../../reports/places/supplied-places.ts';

/** The whole paths of the places that have this name. */
export type Gazetteer = (name: string) => PlacePath[];
type Index = Map<string, PlacePath[]>;

const suppliedIndexes = new WeakMap<Place, Index>();

function indexOf(paths: PlacePath[]): Index {
  const index: Index = new Map();
  for (const path of paths) {
    const name = fold(path.at(-1) ?? '');
    index.set(name, [...(index.get(name) ?? []), path]);
  }
  return index;
}

function pathsIn({ name, children }: Place, above: PlacePath = []): PlacePath[] {
  const path = [...above, name];
  return [path, ...children.flatMap((child) => pathsIn(child, path))];
}

export async function openGazetteer(scope: TenantScope): Promise<Gazetteer> {
  const supplied = (await findSuppliedPlaces(scope)).map((root) => {
    const index = suppliedIndexes.get(root) ?? indexOf(pathsIn(root));
    suppliedIndexes.set(root, index);
    return index;
  });
  const own = await transaction(scope, ({ em }) =>
    em.execute<{ path: string[] }[]>('select path from places'),
  );
  const indexes = [...supplied, indexOf(own.map(({ path }) => path))];
  return (name) => indexes.flatMap((index) => index.get(fold(name)) ?? []);
}

function distinct(paths: PlacePath[]): PlacePath[] {
  return [...new Map(paths.map((path) => [keyOf(path), path])).values()];
}

function widest(paths: PlacePath[]): PlacePath[] {
  const depth = Math.min(...paths.map(({ length }) => length));
  return distinct(paths.filter(({ length }) => length === depth));
}

/** The places that end in the last of these names, and lie in the others. */
function placesNamed(names: string[], gazetteer: Gazetteer): PlacePath[] {
  return gazetteer(names.at(-1) ?? '').filter((path) => {
    const rest = names.map(fold);
    for (const name of path) if (fold(name) === rest[0]) rest.shift();
    return rest.length === 0;
  });
}

/** Gives several if the text fits several. What the tree lacks is kept as it was typed. */
export function readPlace(text: string, gazetteer: Gazetteer): PlacePath[] {
  const parts = text.split(/(?<!\\)[/>]/).map((part) => part.replaceAll(/\\([/>])/g, '$1').trim());
  const [first = '', ...rest] = parts;
  // A stroke at either end says that the path is whole as it stands.
  const isWhole = !first || !parts.at(-1) || gazetteer(first).some(({ length }) => length === 1);
  if (isWhole) return [parts];

  const names = rest.length > 0 ? parts : first.split(',').map((name) => name.trim());
  // People write a place from either end.
  const found = widest(
    [names, names.toReversed()].flatMap((order) => placesNamed(order, gazetteer)),
  );
  if (found.length > 0) return found;
  const [within, other] = widest(placesNamed([first], gazetteer));
  return [within && !other ? [...within, ...rest] : parts];
}

/** Fills in the wider levels of a path that was given level by level, if the tree leaves no choice. */
export function completePlace(levels: string[], gazetteer: Gazetteer): PlacePath {
  const given = levels.slice(0, levels.findLastIndex(Boolean) + 1);
  if (given.every(Boolean)) return given;
  const [only, other] = distinct(
    gazetteer(given.at(-1) ?? '').filter(
      (path) =>
        path.length === given.length &&
        given.every((name, level) => !name || fold(name) === fold(path[level] ?? '')),
    ),
  );
  return only && !other ? only : given;
}

export function writePlace(place: PlacePath, gazetteer: Gazetteer): string {
  const text = place
    .map((name) => name.replaceAll(/[/>]/g, '\\$&'))
    .join(' / ')
    .trim();
  const [read = [], other] = readPlace(text, gazetteer);
  return !text || (!other && read.join('\n') === place.join('\n')) ? text : `${text} /`;
}
