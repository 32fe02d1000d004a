export interface Figure {
  name: string;
  value: number;
  unit: '%' | 'ms' | 'x' | 's' | 'kB' | 'MB' | 'pt' | '';
  atLeast?: number;
  atMost?: number;
}

/** The value that this share of the values does not exceed. */
export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)] ?? Number.NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One after the other. */
export async function timesOf<Item>(
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return times;
}

function meetsTarget({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

/** Prints the figures beside their targets, and says whether every target was met. */
export function printFigures(title: string, figures: Figure[]): boolean {
  console.log(`\n${title}`);
  for (const figure of figures) {
    const { name, value, unit, atLeast, atMost } = figure;
    const bound =
      atLeast === undefined ? `at most ${atMost}` : `at least ${Number(atLeast.toFixed(1))}`;
    const verdict = `  ${meetsTarget(figure) ? 'met   ' : 'MISSED'} ${bound}${unit}`;
    const shown = `${value.toFixed(unit ? 1 : 0).padStart(8)} ${unit.padEnd(2)}`;
    console.log(`  ${name.padEnd(52)}${shown}${(atLeast ?? atMost) === undefined ? '' : verdict}`);
  }
  return figures.every(meetsTarget);
}
