import type { ParsedUrlQuery } from 'node:querystring';

/** Gathers `properties.colour=red` as `{ properties: { colour: 'red' } }`. */
export function readQuery(query: ParsedUrlQuery): Record<string, unknown> {
  const plain: [string, unknown][] = [];
  const groups = new Map<string, [string, unknown][]>();

  for (const [name, value] of Object.entries(query)) {
    // A form that is sent with an empty filter means no filter.
    if (value === '') continue;
    const [, group, key = ''] = /^(\w+)\.(.*)$/.exec(name) ?? [];
    if (group) groups.set(group, [...(groups.get(group) ?? []), [key, value]]);
    else plain.push([name, value]);
  }
  const gathered = [...groups].map(([group, entries]) => [group, Object.fromEntries(entries)]);
  return Object.fromEntries([...gathered, ...plain]);
}
