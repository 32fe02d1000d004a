// Person Finder's own spreadsheets: a row is a person, a note, or a person with a note.
import { type Cell, type ImportFile, Problem } from '@reunion/plugin-sdk/server';
import { FORMS, OLDER_NAMES, type PfifRecord, recordOf } from './fields.ts';

const HEADERS = [
  ...Object.keys(FORMS.person),
  ...Object.keys(FORMS.note),
  ...Object.keys(OLDER_NAMES),
];
const ZONE = 'time_zone_offset';

const onlyOf = (kind: PfifRecord['kind'], other: PfifRecord['kind']): string[] =>
  Object.keys(FORMS[kind]).filter((name) => !(name in FORMS[other]));
const OF_NOTES = onlyOf('note', 'person');
/** A sheet of notes has the full name too, only to help whoever fills it in. */
const OF_PEOPLE = [
  ...onlyOf('person', 'note').filter((name) => name !== 'full_name'),
  'first_name',
  'last_name',
];

const textOf = (cell: Cell | undefined): string =>
  typeof cell === 'object' ? '' : String(cell ?? '').trim();

/** A time without a zone is in the one that the template gives above its header. */
function inZone(time: string, hours: number): string {
  const [, day, clock = '00:00'] =
    /^'?(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?))?$/.exec(time) ?? [];
  const moment = Date.parse(`${day}T${clock}Z`) - hours * 3_600_000;
  return day && !Number.isNaN(moment) ? new Date(moment).toISOString().replace('.000', '') : time;
}

export async function* readSheet(file: ImportFile): AsyncIterable<PfifRecord> {
  let headers: string[] | undefined;
  let above: string[] = [];
  let hours = 0;

  for await (const { number, cells } of file.rows(HEADERS)) {
    if (!headers) {
      if (above.includes(ZONE)) hours = Number(textOf(cells[above.indexOf(ZONE)])) || 0;
      above = cells.map((cell) =>
        textOf(cell)
          .toLowerCase()
          .replaceAll(/[\s-]+/g, '_'),
      );
      if (above.includes('person_record_id')) headers = above;
      continue;
    }

    const given = headers.map((name, column): [string, string] => {
      const text = textOf(cells[column]);
      return [name, name.endsWith('_date') ? inZone(text, hours) : text];
    });
    const [person, note] = [recordOf('person', number, given), recordOf('note', number, given)];
    const has = (names: string[]): boolean => names.some((name) => headers?.includes(name));
    const isNote = OF_NOTES.some((name) => note.fields[name]);
    const isPerson =
      (has(OF_PEOPLE) || !has(OF_NOTES)) &&
      (!isNote || ['full_name', ...OF_PEOPLE].some((name) => person.fields[name]));
    if (isPerson) yield person;
    if (isNote || !isPerson) yield note;
  }
  if (!headers) throw new Problem('column_missing', { name: 'person_record_id' });
}
