import type { ReactNode } from 'react';
import type { Column } from './column.ts';

/** How a screen shows one of its records, be it as a row or as a card. */
export interface RowView<Row> {
  columns: Column<Row>[];
  /** Tells one row's controls from another's, and names the row if an action on it fails. */
  nameOf: (row: Row) => string;
  /** Defaults to the name. */
  cardTitle?: (row: Row) => ReactNode;
  actions: (row: Row) => ReactNode;
  /** Opens beneath its row. */
  editor?: { rowId: string; form: ReactNode };
}
