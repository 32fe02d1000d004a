import { isIdentifier } from '@reunion/contracts';
import type { Report } from '../../model/report.entity.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { wordsOf } from '../../platform/spelling.ts';

/** The texts by which a row of a file would show that it is about the same person. */
export function marksOf({ category, properties, contact }: Report): string[] {
  const valuesOf = (definitions: typeof category.properties): string[] =>
    definitions.map(({ key }) => String(properties[key] ?? ''));
  const names = valuesOf(category.properties.filter(({ matching }) => matching === 'name'));
  return [
    category.subject === 'item' ? '' : names.join(' '),
    ...valuesOf(category.properties.filter(isIdentifier)),
    contact?.email ?? '',
  ];
}

/**
 * Rows of a file have no tie to a report, so those that hold all the words of a mark go. A draft
 * goes whole, with its photos, since its preview would no longer be true.
 */
export async function forgetImportedRows({ em }: TenantContext, marks: string[]): Promise<void> {
  for (const words of marks.map(wordsOf).filter((some) => some.join('').length >= 4)) {
    await em.execute(
      `with gone as (delete from import_rows where lower(unaccent(content)) ~ all(array[?]) returning import_id)
      update imports set state = 'checking', rows_kept_until = ?
      where state in ('checking', 'draft') and id in (select import_id from gone)`,
      [words.map((word) => `(\\m|\\\\[nrt])${word}\\M`), clock.now()],
    );
  }
}
