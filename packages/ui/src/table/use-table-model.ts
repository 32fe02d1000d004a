import {
  createColumnHelper,
  functionalUpdate,
  type ReactTable,
  rowSelectionFeature,
  type RowSelectionState,
  rowSortingFeature,
  type SortingState,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { useMemo, useState } from 'react';
import type { Column, HasId } from './types.ts';
import type { TableUrlState } from './use-table-url-state.ts';

const features = tableFeatures({ rowSelectionFeature, rowSortingFeature });

export type TableModel<Row extends HasId> = ReactTable<typeof features, Row>;

const NOTHING: RowSelectionState = {};

/** Selection and sorting over one page of rows. It is the server that sorts. */
export function useTableModel<Row extends HasId>(
  rows: Row[],
  columns: Column<Row>[],
  { query: { sort, order }, view, change }: TableUrlState,
): TableModel<Row> {
  // A selection ends with its view, so that no action can reach a row that is out of sight.
  const [selection, setSelection] = useState({ view, rows: NOTHING });
  if (selection.view !== view) setSelection({ view, rows: NOTHING });

  const sorting = useMemo<SortingState>(
    () => (sort ? [{ id: sort, desc: order === 'desc' }] : []),
    [sort, order],
  );
  const sortable = useMemo(() => {
    const column = createColumnHelper<typeof features, Row>();
    return column.columns(
      columns.flatMap(({ sort: id }) => (id ? [column.accessor(() => id, { id })] : [])),
    );
  }, [columns]);

  return useTable({
    features,
    columns: sortable,
    data: rows,
    getRowId: ({ id }) => id,
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    state: { sorting, rowSelection: selection.rows },
    onRowSelectionChange: (update) =>
      setSelection((last) => ({ ...last, rows: functionalUpdate(update, last.rows) })),
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sorting);
      change({ sort: next?.id, order: next && (next.desc ? 'desc' : 'asc') });
    },
  });
}
