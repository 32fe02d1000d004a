import type { ReactNode } from 'react';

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

export interface HasId {
  id: string;
}

/** One value of a record: a column of the table, or a line of its card. */
export interface Column<Row, Sort extends string = string> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** What the server calls the order of this column, if it can sort by it. */
  sort?: Sort;
  /** Its place on a card, if not among the lines. The card's title stands in for a `name`. */
  onCard?: 'picture' | 'name' | 'paragraph';
  /** Applies in the table only. */
  className?: string;
}
