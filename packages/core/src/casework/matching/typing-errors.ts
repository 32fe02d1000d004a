/** How many letters must be added, dropped, changed or swapped. Past `most` it gives `most + 1`. */
export function editsBetween(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0 || Math.abs(a.length - b.length) > most) return most + 1;

  let start = 0;
  while (a[start] === b[start]) start++;
  const after = (inA: number, inB: number): number =>
    editsBetween(a.slice(start + inA), b.slice(start + inB), most - 1);
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : most);
}

/** The slips that turn one word into the other, unless there are too many for words this long. */
export function slipsBetween(a: string, b: string): number | undefined {
  const length = Math.max(a.length, b.length);
  // Gate 12 is no misspelling of Gate 13, nor is A14 one of A15.
  const numbered = /\d/.test(a) && /\d/.test(b);
  const most = length < 4 || numbered ? 0 : length < 7 ? 1 : 2;
  const edits = editsBetween(a, b, most);
  return edits <= most ? edits : undefined;
}
