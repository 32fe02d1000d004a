import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PersonRecord, RecordSet } from './record-set.ts';

const LOST_REPORTS = 2000;
/** The set has no dates of loss, so every report gets the same one. */
const OCCURRED_ON = '2025-01-15';

function realDate(digits: string): string | undefined {
  const date = digits.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const isReal = new Date(date).toJSON()?.startsWith(`${date}T`) && date <= OCCURRED_ON;
  return isReal ? date : undefined;
}

async function readRecords(file: string): Promise<PersonRecord[]> {
  const lines = (await readFile(file, 'utf8')).trim().split('\n');
  const [header = [], ...rows] = lines.map((line) => line.split(',').map((cell) => cell.trim()));
  const records = rows.map((row) => {
    const cell = (name: string): string => row[header.indexOf(name)] ?? '';
    return {
      identity: Number(cell('rec_id').split('-')[1]),
      occurredOn: OCCURRED_ON,
      place: ['Australia', cell('state'), cell('suburb')],
      properties: {
        firstName: cell('given_name') || undefined,
        lastName: cell('surname') || undefined,
        dateOfBirth: realDate(cell('date_of_birth')),
      },
    };
  });
  return records.toSorted((a, b) => a.identity - b.identity);
}

/** A fifth of the found reports have no mate. */
export async function readFebrl(evalData: string, lostReports = LOST_REPORTS): Promise<RecordSet> {
  const originals = await readRecords(join(evalData, 'records/febrl4a.csv'));
  const copies = await readRecords(join(evalData, 'records/febrl4b.csv'));
  return { lost: originals.slice(0, lostReports), found: copies.slice(0, lostReports * 1.25) };
}

/** The weights were set with the other half in view. All the numbers in the set are even. */
export function isHeldOut({ identity }: PersonRecord): boolean {
  return identity % 4 === 2;
}
