import type { ReactNode } from 'react';

export interface Identified {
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
