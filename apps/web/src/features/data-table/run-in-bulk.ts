const AT_A_TIME = 4;

export interface Failure<Row> {
  row: Row;
  error: unknown;
}

/** Tries every row, whatever becomes of the others. The failures keep the order of the rows. */
export async function runInBulk<Row>(
  rows: Row[],
  run: (row: Row) => Promise<unknown>,
): Promise<Failure<Row>[]> {
  const errors = new Map<Row, unknown>();
  const waiting = rows.values();

  async function work(): Promise<void> {
    for (const row of waiting) await run(row).catch((error: unknown) => errors.set(row, error));
  }

  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  return rows.filter((row) => errors.has(row)).map((row) => ({ row, error: errors.get(row) }));
}
