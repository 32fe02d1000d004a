import { hash } from 'node:crypto';
import type { PropertyValue } from '@reunion/contracts';
import type { Cell } from '@reunion/plugin-sdk/server';
import { fold } from '../../../platform/spelling.ts';
import type { Import } from '../../import-files/import.entity.ts';
import { PROBLEM_COLUMN } from '../../sheet-columns/column-names.ts';
import type { Draft } from '../draft.ts';
import { cellText } from '../reading/read-cell.ts';
import { hasDateColumn } from '../reading/read-row.ts';

/** What a report remembers of its row. Equal keys show that two rows are equal, not that they are one. */
export interface RowKeys {
  /** Of the cells as typed, which no renamed place, choice or category changes. */
  importCells: string;
  /** Of the values however they were spelt, but for the place, the office and the shelf. */
  importKey: string;
  /** Of the place, of the shelf and, if it names one, of the office, with dots between them. */
  importSpot: string;
}

const [BETWEEN_FIELDS, BETWEEN_ITEMS] = ['\u001F', '\u001E'];

function digest(text: string): string {
  return hash('sha256', text, 'base64').slice(0, 20);
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

function textOf(value: PropertyValue): string {
  if (Array.isArray(value)) return value.join(BETWEEN_ITEMS);
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** The first column of a download of rejected rows holds their reasons. */
export function hasProblemColumn({ columns: [first] }: Pick<Import, 'columns'>): boolean {
  return (
    first !== undefined && !first.field && Object.values(PROBLEM_COLUMN).includes(first.header)
  );
}

/** Gives `importCells` for the rows of one file. The order of its columns makes no difference. */
export function cellKeysOf(job: Import): (cells: Cell[]) => string {
  const columns = job.columns
    .map(({ header }, at): [string, number] => [fold(header), at])
    .slice(Number(hasProblemColumn(job)))
    .sort(byKey);
  return (cells) => {
    let text = job.category.id + job.direction;
    for (const [header, at] of columns) {
      const value = cellText(cells[at]).trim();
      if (value) text += BETWEEN_FIELDS + header + BETWEEN_ITEMS + value;
    }
    return digest(text + cells.slice(job.columns.length).map(cellText).join(BETWEEN_FIELDS));
  };
}

/** Stored keys rest on this, and the migration `known-rows` spells it out in SQL. */
export function valueKeysOf(job: Import, draft: Draft): Omit<RowKeys, 'importCells'> {
  const { category, direction, comment, contact, properties, place, keptAt, officeId } = draft;
  const substance = [
    category.id,
    direction,
    hasDateColumn({ job }) ? draft.occurredOn : '',
    comment,
    contact?.name ?? '',
    contact?.email ?? '',
    (contact?.phone ?? '') + (contact?.otherPhone ?? ''),
    ...Object.entries(properties)
      .sort(byKey)
      .map(([key, value]) => `${key}=${textOf(value)}`),
  ];
  const spot = [place.join(BETWEEN_ITEMS), keptAt, ...(officeId ? [officeId] : [])];
  return {
    importKey: digest(substance.join(BETWEEN_FIELDS)),
    importSpot: spot.map(digest).join('.'),
  };
}

/** What a report that version 0.1.0 imported holds as its `importCells`. */
export function firstVersionKeyOf(job: Import, draft: Draft): string {
  const { category, direction, place, comment, contact, properties, reference } = draft;
  const values = [
    category.id,
    direction,
    hasDateColumn({ job }) && draft.occurredOn,
    place,
    comment,
    Object.entries(properties).sort(byKey),
    contact && {
      name: contact.name,
      email: contact.email,
      phone: contact.phone,
      showEmail: contact.showEmail,
    },
    reference,
  ];
  return hash('sha256', JSON.stringify(values), 'buffer').toString('base64url', 0, 16);
}
