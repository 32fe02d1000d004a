import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { TenantContext } from '../../../platform/context.ts';
import { executeBound } from '../../../platform/db/execute-bound.ts';
import { fold } from '../../../platform/spelling.ts';
import type { RowKeys } from './row-keys.ts';

/** A row, as far as it takes to compare it. One that cannot be read has only its cells' key. */
export interface KeyedRow extends Partial<RowKeys> {
  position: number;
  /** As a spreadsheet numbers it. */
  number: number;
  importCells: string;
  firstVersionKey?: string;
  place?: string[];
  keptAt?: string;
  /** The report that its reference shows it to be. */
  heldBy?: string;
  isRejected: boolean;
  /** It has a date and the number of a document or a device, which no second thing shares. */
  isUnique: boolean;
  /** It has cells that no key of values covers, such as a time of day. */
  saysMore: boolean;
}

/** An imported report that shares a key with some row. */
export interface Candidate extends RowKeys {
  id: string;
  importId: string;
  place: string[];
  keptAt: string;
  isEdited: boolean;
}

export type Pairs = Map<KeyedRow, Candidate>;

type Likeness = [ofRow: (row: KeyedRow) => string | undefined, of: (report: Candidate) => string];

const inPlace = ({ importKey, importSpot, place }: KeyedRow | Candidate): string =>
  `${importKey} ${importSpot?.split('.').slice(1).join()} ${fold(place?.join('/') ?? '')}`;

const inSpot = ({ importKey, importSpot }: KeyedRow | Candidate): string =>
  `${importKey} ${importSpot}`;

const atAnyOffice = (one: KeyedRow | Candidate): string => inSpot(one).split('.', 2).join('.');

/** The ways in which a row can equal a report, surest first. */
const LIKENESSES: Likeness[] = [
  [(row) => row.importCells, (report) => report.importCells],
  [(row) => row.importKey && inSpot(row), inSpot],
  // Only one of the two files says at which office it is.
  [(row) => row.importKey && atAnyOffice(row), inSpot],
  [(row) => row.importKey && inSpot(row), atAnyOffice],
  // The place has been renamed since, and the row has the new name.
  [(row) => row.importKey && inPlace(row), inPlace],
  // Version 0.1.0 kept no key of the shelf, so the report's own counts unless staff may have changed it.
  [
    (row) => row.firstVersionKey && row.firstVersionKey + row.keptAt,
    (report) => report.importCells + report.keptAt,
  ],
  [(row) => row.firstVersionKey, (report) => (report.isEdited ? report.importCells : '')],
];

/** Equal but for the place or the shelf. */
export const MOVED: Likeness[] = [[(row) => row.importKey, (report) => report.importKey]];

const COMPARED_AT_ONCE = 2000;

/** A file may have 200,000 rows, and other requests must not wait for all of them. */
async function forEachYielding<Item>(items: Item[], visit: (item: Item) => void): Promise<void> {
  for (const [at, item] of items.entries()) {
    visit(item);
    if (at % COMPARED_AT_ONCE === 0) await setImmediate();
  }
}

/** Gives a function that pairs reports with these rows, one to one, in time linear in the reports. */
export function pairerOf(
  rows: KeyedRow[],
  likenesses = LIKENESSES,
): (reports: Candidate[]) => Promise<Pairs> {
  const held = new Map(rows.filter(({ heldBy }) => heldBy).map((row) => [row.heldBy, row]));
  const indexes = new Map<Likeness, Map<string, KeyedRow[]>>();

  async function indexBy(likeness: Likeness): Promise<Map<string, KeyedRow[]>> {
    const index = new Map<string, KeyedRow[]>();
    await forEachYielding(rows, (row) => {
      const key = row.heldBy ? undefined : likeness[0](row);
      if (key && !index.get(key)?.push(row)) index.set(key, [row]);
    });
    indexes.set(likeness, index);
    return index;
  }

  return async (reports) => {
    const pairs: Pairs = new Map();
    async function pairBy(
      some: Candidate[],
      rowOf: (report: Candidate) => KeyedRow | undefined,
    ): Promise<Candidate[]> {
      const left: Candidate[] = [];
      await forEachYielding(some, (report) => {
        const row = rowOf(report);
        if (row) pairs.set(row, report);
        else left.push(report);
      });
      return left;
    }

    let unpaired = held.size > 0 ? await pairBy(reports, ({ id }) => held.get(id)) : reports;
    for (const likeness of likenesses) {
      if (unpaired.length === 0 || pairs.size === rows.length) break;
      const index = indexes.get(likeness) ?? (await indexBy(likeness));
      const passed = new Map<string, number>();
      unpaired = await pairBy(unpaired, (report) => {
        const key = likeness[1](report);
        const equal = index.get(key) ?? [];
        let at = passed.get(key) ?? 0;
        let row = equal[at];
        while (row && pairs.has(row)) row = equal[++at];
        if (at > 0) passed.set(key, at);
        return row;
      });
    }
    return pairs;
  };
}

/** Gathers, batch by batch, the rows of a file that equal imported reports, and those reports. */
export class Twins {
  readonly rows: KeyedRow[] = [];
  private readonly reports = new Map<string, Candidate>();
  /** Their reports are loaded once, however many rows have them. */
  private readonly foundKeys = new Set<string>();
  private readonly hash = createHash('sha256');

  /** Of every row's cells, in their order. */
  get fingerprint(): string {
    return this.hash.copy().digest('base64url');
  }

  /** Oldest first. */
  get candidates(): Candidate[] {
    return [...this.reports.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** `rows` are those of a batch that could be here already, and `allCells` the keys of all. */
  async gather({ em }: TenantContext, rows: KeyedRow[], allCells: string[]): Promise<void> {
    this.hash.update(allCells.join(''));
    const keysOf = (row: KeyedRow) => [row.importCells, row.firstVersionKey, row.importKey];
    const unseen = (keys: (string | undefined)[]): string =>
      JSON.stringify([...new Set(keys)].filter((key) => key && !this.foundKeys.has(key)));
    // One look-up for each, whatever the planner believes of a table that is growing fast.
    const by = (column: string): string => `
      select wanted, stored.* from json_array_elements_text(?) wanted, lateral (
        select id, import_id as "importId", import_cells as "importCells", import_key as "importKey",
          import_spot as "importSpot", place, kept_at as "keptAt", updated_at > created_at as "isEdited"
        from reports where ${column} = wanted offset 0) stored`;
    const found = await executeBound<Candidate & { wanted: string }>(
      em,
      `${by('import_cells')} union all ${by('import_key')}`,
      [
        unseen(rows.flatMap((row) => [row.importCells, row.firstVersionKey])),
        unseen(rows.map((row) => row.importKey)),
      ],
    );
    for (const { wanted, ...report } of found) {
      this.foundKeys.add(wanted);
      this.reports.set(report.id, report);
    }
    this.rows.push(
      ...rows.filter((row) => keysOf(row).some((key) => key && this.foundKeys.has(key))),
    );
  }
}
