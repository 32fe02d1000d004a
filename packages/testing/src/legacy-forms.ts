import type { CallOptions } from './api-client.ts';

/** A place as the clients of the legacy calls hold it. It names the same place as `FULL_PLACE`. */
export const LEGACY_PLACE = {
  Country: 'Rwanda',
  Province: 'Kigali',
  District: 'Gasabo',
  Sector: 'Remera',
  Cell: 'Rukiri I',
  Village: 'Amajyambere',
};

/** Appends each value as a browser does, so `null` becomes "null" and an object "[object Object]". */
export function flatForm(fields: object, file?: Buffer): CallOptions {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
  if (file) form.append('file', new Blob([new Uint8Array(file)]), 'a.jpg');
  return { form };
}

/** `{ LostPlace: { Cell } }` as `LostPlace.Cell`. */
export function dotted(name: string, parts: object): object {
  return Object.fromEntries(
    Object.entries(parts).map(([part, value]) => [`${name}.${part}`, value]),
  );
}
