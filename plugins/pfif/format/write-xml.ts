import { type Fields, FORMS, legible, type PfifRecord } from './fields.ts';

export const START =
  '<?xml version="1.0" encoding="UTF-8"?>\n<pfif:pfif xmlns:pfif="http://zesty.ca/pfif/1.4">\n';
export const END = '</pfif:pfif>\n';

/** The schema wants these elements, but lets them be empty. */
const NEEDED = { person: ['full_name'], note: ['author_name', 'text'] };

function escaped(text: string): string {
  return legible(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** A value that was taken in leniently, and that the schema would refuse, is left out. */
function elementsOf(kind: PfifRecord['kind'], fields: Fields, indent: string): string {
  return Object.entries(FORMS[kind])
    .flatMap(([name, form]) => {
      const value = fields[name] ?? '';
      const isWritten = value ? form.test(value) : NEEDED[kind].includes(name);
      return isWritten ? [`${indent}<pfif:${name}>${escaped(value)}</pfif:${name}>\n`] : [];
    })
    .join('');
}

export function writePerson(person: Fields, notes: Fields[]): string {
  const inner = notes.map(
    (note) => `    <pfif:note>\n${elementsOf('note', note, '      ')}    </pfif:note>\n`,
  );
  return `  <pfif:person>\n${elementsOf('person', person, '    ')}${inner.join('')}  </pfif:person>\n`;
}
