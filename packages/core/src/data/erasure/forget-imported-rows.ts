import { isIdentifier } from '@reunion/contracts';
import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { recordErasedRows } from '../../model/erasures.ts';
import type { Report } from '../../model/report.entity.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { wordsOf } from '../../platform/spelling.ts';

/** The texts by which a row of a file would show that it is about the same person. */
export function marksOf({ category, properties }: Report): string[] {
  const valuesOf = (definitions: typeof category.properties): string[] =>
    definitions.map(({ key }) => String(properties[key] ?? ''));
  const names = valuesOf(category.properties.filter(({ matching }) => matching === 'name'));
  return [
    category.subject === 'item' ? '' : names.join(' '),
    ...valuesOf(category.properties.filter(isIdentifier)),
  ];
}

interface Row {
  importId: string;
  position: number;
  content: string;
}

/** Narrows by words in the database. The caller looks closer. */
function findRowsWith({ em }: TenantContext, words: string[]): Promise<Row[]> {
  return em.execute<Row[]>(
    `select import_id as "importId", position, content from import_rows
    where lower(unaccent(content)) ~ all(array[?])`,
    [words.map((word) => `(\\m|\\\\[nrt])${word}\\M`)],
  );
}

/**
 * A name may be split over columns, one of which may hold more, such as a middle name. But "Eric
 * Habimana" and "Alice Manzi" in one row do not name Eric Manzi.
 */
function holdsMark({ content }: Row, words: string[]): boolean {
  const cells: string[][] = [];
  JSON.parse(content, (_, value: unknown) => {
    if (typeof value === 'string' || typeof value === 'number') cells.push(wordsOf(String(value)));
    return value;
  });
  const alone = cells.filter((cell) => cell.every((word) => words.includes(word))).flat();
  const rest = words.filter((word) => !alone.includes(word));
  return cells.some((cell) => rest.every((word) => cell.includes(word)));
}

/** A draft goes whole, with its photos, since one may be of the person. */
async function deleteRow({ em }: TenantContext, { importId, position }: Row): Promise<void> {
  await em.execute('delete from import_rows where import_id = ? and position = ?', [
    importId,
    position,
  ]);
  await em.execute(
    `update imports set state = 'checking', rows_kept_until = ?
    where id = ? and state in ('checking', 'draft')`,
    [clock.now(), importId],
  );
}

/** Rows of a file have no tie to a report, so those that hold a mark go. */
export async function forgetImportedRows(ctx: TenantContext, marks: string[]): Promise<void> {
  await recordErasedRows(ctx);
  for (const words of marks.map(wordsOf).filter((some) => some.join('').length >= 4)) {
    for (const row of await findRowsWith(ctx, words)) {
      if (holdsMark(row, words)) await deleteRow(ctx, row);
    }
  }
}

/** A row that has the pattern and their name is theirs. Any other loses only what fits the pattern. */
async function forgetInRows(
  ctx: TenantContext,
  [pattern, replacement]: [string, string],
  name: string,
): Promise<void> {
  const rows = await ctx.em.execute<Row[]>(
    `update import_rows set content = regexp_replace(content, ?, ?, 'gi'),
      issues = regexp_replace(issues, ?, ?, 'gi')
    where content ~* ? returning import_id as "importId", position, content`,
    [pattern, replacement, pattern, replacement, pattern],
  );
  const words = wordsOf(name);
  for (const row of rows) {
    if (words.length > 0 && holdsMark(row, words)) await deleteRow(ctx, row);
  }
}

/** However it is grouped, and with or without its country. */
export async function forgetImportedNumber(
  ctx: TenantContext,
  phone: string,
  name: string,
): Promise<void> {
  const number = parsePhoneNumberFromString(phone);
  if (!number) return;
  const gap = '[ .()-]*';
  const digits = Array.from(number.nationalNumber).join(gap);
  const prefix = String.raw`(?:(?:\+|00)?${number.countryCallingCode}${gap})?0?${gap}`;
  // A cell may be a number, and JSON has no empty one.
  await forgetInRows(ctx, [String.raw`(?<!\d)${prefix}${digits}(?!\d)`, '0'], name);
}

export async function forgetImportedAddress(
  ctx: TenantContext,
  email: string,
  name: string,
): Promise<void> {
  const literal = email.replaceAll(/[^\p{L}\d]/gu, '\\$&');
  // Not within a longer address. In JSON, a line break before it ends in a letter.
  const pattern = String.raw`(?:(?<=\\[nrt])|(?<![\w.+-]))${literal}(?![\w-]|\.\w)`;
  await forgetInRows(ctx, [pattern, ''], name);
}
