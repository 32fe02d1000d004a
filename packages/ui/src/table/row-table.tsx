import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classes } from '../classes.ts';
import { SelectAll, SelectBox } from './row-selection.tsx';
import type { Column, HasId, RowView } from './types.ts';
import type { TableModel } from './use-table-model.ts';

const ORDERS = {
  asc: { name: 'ascending', Icon: ArrowUp },
  desc: { name: 'descending', Icon: ArrowDown },
} as const;

function Heading<Row extends HasId>({
  column: { heading, sort },
  table,
}: {
  column: Column<Row>;
  table: TableModel<Row>;
}): ReactNode {
  const sortable = sort ? table.getColumn(sort) : undefined;
  const sorted = sortable?.getIsSorted();
  const order = sorted ? ORDERS[sorted] : undefined;
  const Icon = order?.Icon ?? ChevronsUpDown;

  return (
    <th scope="col" aria-sort={order?.name} className="px-1.5 py-1 font-medium">
      {sortable ? (
        <button
          type="button"
          className={classes(
            'flex min-h-7 items-center gap-1 rounded text-left hover:text-ink',
            order && 'font-semibold text-ink',
          )}
          onClick={() => sortable.toggleSorting()}
        >
          {heading}
          <Icon className={classes('size-3 shrink-0', !order && 'opacity-50')} />
        </button>
      ) : (
        heading
      )}
    </th>
  );
}

export function RowTable<Row extends HasId>({
  label,
  table,
  view: { columns, nameOf, actions, editor },
}: {
  label: string;
  table: TableModel<Row>;
  view: RowView<Row>;
}): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <div className="relative overflow-x-auto card rounded-xl">
      <table aria-label={label} className="w-full text-left text-[0.8125rem]">
        <thead className="text-xs text-muted">
          <tr>
            <th scope="col" className="w-9 pl-1">
              <SelectAll table={table} />
            </th>
            {columns.map((column) => (
              <Heading key={column.heading} column={column} table={table} />
            ))}
            <th scope="col" className="w-0 pr-3 pl-2 text-right font-medium">
              {t('table.actions')}
            </th>
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <Fragment key={row.id}>
              <tr
                data-row
                className={classes(
                  'h-11 border-t border-line',
                  row.getIsSelected() ? 'bg-accent-soft' : 'focus-within:bg-paper hover:bg-paper',
                )}
              >
                <td className="pl-1">
                  <SelectBox
                    data-key="x"
                    label={t('table.select', { name: nameOf(row.original) })}
                    checked={row.getIsSelected()}
                    onChange={row.getToggleSelectedHandler()}
                  />
                </td>
                {columns.map(({ heading, cell, className }) => (
                  <td key={heading} className={classes('px-1.5 py-1', className)}>
                    {cell(row.original)}
                  </td>
                ))}
                <td className="px-2">
                  <div className="flex justify-end gap-0.5">{actions(row.original)}</div>
                </td>
              </tr>
              {editor?.rowId === row.id && (
                <tr>
                  <td colSpan={columns.length + 2}>{editor.form}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
