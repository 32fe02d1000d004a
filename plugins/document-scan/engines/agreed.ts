import { type Look, LOOKS } from './strip.ts';

export function lettersOf(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replaceAll(/[^a-z\d]/g, '');
}

/**
 * The first value that two readings give, in its letters and digits. `read` gives undefined for
 * what cannot be right. A `witness` is the same value as it was read in another place.
 */
export async function agreed(
  read: (look: Look) => Promise<string | undefined>,
  witness?: string,
): Promise<string | undefined> {
  const seen = witness ? [witness] : [];
  for (const look of LOOKS) {
    const value = await read(look);
    if (!value) continue;
    const earlier = seen.find((other) => lettersOf(other) === lettersOf(value));
    if (earlier) return earlier;
    seen.push(value);
  }
  return undefined;
}
