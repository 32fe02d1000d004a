const MAX_STEM = 36;

/** The stem, or the stem with the lowest number that makes it free. */
export function unused(stem: string, taken: string[]): string {
  let candidate = stem;
  for (let number = 2; taken.includes(candidate); number++) candidate = `${stem}${number}`;
  return candidate;
}

/** "Tag number" gives `tagNumber`. */
export function keyFrom(label: string, taken: string[]): string {
  const plain = label.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const joined = (plain.match(/[a-z\d]+/g) ?? [])
    .map((word, index) => (index === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join('');
  const stem = /^[a-z]/.test(joined) ? joined : `detail${joined}`;
  return unused(stem.slice(0, MAX_STEM), [
    ...taken,
    ...Object.getOwnPropertyNames(Object.prototype),
  ]);
}
