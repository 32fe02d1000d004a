import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classes } from '../classes.ts';
import { SelectBox } from './row-selection.tsx';
import type { HasId, RowView } from './types.ts';
import type { TableModel } from './use-table-model.ts';

export function RowCards<Row extends HasId>({
  label,
  table,
  view: { columns, nameOf, cardTitle = nameOf, actions, editor },
}: {
  label: string;
  table: TableModel<Row>;
  view: RowView<Row>;
}): ReactNode {
  const { t } = useTranslation('ui');
  const picture = columns.find(({ onCard }) => onCard === 'picture');
  const lines = columns.filter(({ onCard }) => !onCard || onCard === 'paragraph');

  return (
    <ul aria-label={label} className="grid grid-cols-1 gap-3 text-sm sm:grid-cols-2 xl:grid-cols-3">
      {table.getRowModel().rows.map((row) => (
        <li
          key={row.id}
          data-row
          className={classes(
            'flex flex-col overflow-hidden card rounded-xl',
            row.getIsSelected() && 'ring-2 ring-accent',
            editor?.rowId === row.id && 'col-span-full',
          )}
        >
          <div className="flex items-center gap-3 pt-3 pr-1.5 pl-4">
            {picture?.cell(row.original)}
            <p className="min-w-0 flex-1 text-base font-semibold">{cardTitle(row.original)}</p>
            <SelectBox
              data-key="x"
              label={t('table.select', { name: nameOf(row.original) })}
              checked={row.getIsSelected()}
              onChange={row.getToggleSelectedHandler()}
            />
          </div>
          <dl className="flex-1 space-y-1 px-4 py-3 dense:text-[0.8125rem]">
            {lines.map(({ heading, cell, onCard }) => (
              <div key={heading} className={classes(!onCard && 'flex gap-3')}>
                <dt className="w-28 shrink-0 text-muted">{heading}</dt>
                <dd className="min-w-0 wrap-anywhere">{cell(row.original)}</dd>
              </div>
            ))}
          </dl>
          <div className="flex flex-wrap border-t border-line p-1.5">{actions(row.original)}</div>
          {editor?.rowId === row.id && editor.form}
        </li>
      ))}
    </ul>
  );
}
