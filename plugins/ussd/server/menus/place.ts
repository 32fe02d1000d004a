import { ask, choose, type Option } from '../questions.ts';
import { clip, plain } from '../screen.ts';
import { type Call, wordingOf } from './call.ts';

/** Country, province and district, in the levels that a portal starts with. */
export const ROUGH_DEPTH = 3;

type Path = string[];

/** Its last two names, the narrower first. */
export function nameOfPlace(path: Path): string {
  return path.filter(Boolean).slice(-2).toReversed().join(', ');
}

/** A name that only one place of its level has, and no wider one, needs no second question. */
async function search({ ctx }: Call, typed: string): Promise<Path[] | undefined> {
  const paths = await ctx.portal.searchPlaces(typed);
  const [best, next] = paths.filter(
    (path) => plain(path.at(-1) ?? '').toLowerCase() === plain(typed).toLowerCase(),
  );
  if (best && (!next || next.length > best.length)) return [best];
  return paths.length > 0 ? paths : undefined;
}

async function choosePlace(call: Call, parent: Path, names: string[]): Promise<Path> {
  const { say } = call;
  const id = `place ${parent.join('/')}`;
  const inside = names.map((name) => ({ key: name, label: name, value: [[...parent, name]] }));
  const paths = await choose(
    call,
    { id, title: say('askPlace'), options: inside },
    { complaint: say('placeUnknown'), find: (typed) => search(call, typed) },
  );
  const [only, ...others] = paths;
  if (only && others.length === 0) return only;

  const options: Option<Path>[] = paths.map((path) => ({
    key: path.join('/'),
    // Many villages share a name. All of them share the country.
    label: (path.length > ROUGH_DEPTH ? path.slice(1) : path).toReversed().join(', '),
    value: path,
  }));
  return choose(call, { id: `${id} typed`, title: say('whichPlace'), options });
}

async function typePlace(call: Call, level: number): Promise<string> {
  const levelName = call.ctx.portal.settings.placeLevels[level] ?? '';
  const label = clip(wordingOf(call).label({ label: levelName }), 40);
  return ask(call, { id: `level ${level}`, title: call.say('typePlace', { label }), max: 100 });
}

/** Down to the district, or with `whole` to the last level. A level with one place is not asked. */
export async function askPlace(call: Call, whole: boolean): Promise<Path> {
  const { portal } = call.ctx;
  const levels = portal.settings.placeLevels.length;
  const depth = whole ? levels : Math.min(levels, ROUGH_DEPTH);
  let path: Path = [];
  let hasChosen = false;

  while (path.length < depth) {
    const names = await portal.places(path);
    if (names.length > 1) {
      path = await choosePlace(call, path, names);
      hasChosen = true;
    } else if (names.length === 1) {
      path = [...path, ...names];
    } else if (whole) {
      path = [...path, await typePlace(call, path.length)];
    } else if (hasChosen) {
      break;
    } else {
      const unknown = Array.from({ length: depth - 1 - path.length }, () => '');
      path = [...path, ...unknown, await typePlace(call, depth - 1)];
    }
  }
  return path;
}
