/** A part of a statement, with a `?` for each of its values. */
export interface Sql {
  text: string;
  params: unknown[];
}

/** Builds a statement from parts. Whatever is not itself a part goes in as a value. */
export function sql(
  texts: TemplateStringsArray,
  ...slots: (Sql | string | number | string[] | null)[]
): Sql {
  // A loop, since a search calls this a hundred times and `flatMap` takes several times as long.
  const whole: Sql = { text: texts[0] ?? '', params: [] };
  for (const [index, slot] of slots.entries()) {
    const isPart = typeof slot === 'object' && slot !== null && 'text' in slot;
    whole.text += (isPart ? slot.text : '?') + texts[index + 1];
    for (const param of isPart ? slot.params : [slot]) whole.params.push(param);
  }
  return whole;
}

export function joinSql(parts: Sql[], separator: string): Sql {
  return {
    text: parts.map(({ text }) => text).join(separator),
    params: parts.flatMap(({ params }) => params),
  };
}

/** Ids or numbers as one value, for `?::uuid[]` or `?::bigint[]`. It quotes nothing, so it is not for texts. */
export function arrayOf(values: Iterable<string>): string {
  return `{${[...values].join(',')}}`;
}

/** Whether the column holds the id of one of the records. */
export function isAmong(column: Sql, records: { id: string }[]): Sql {
  return records.length > 0 ? sql`${column} in (${records.map(({ id }) => id)})` : sql`false`;
}
