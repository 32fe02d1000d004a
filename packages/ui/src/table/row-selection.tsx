import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HasId } from './types.ts';
import type { TableModel } from './use-table-model.ts';

interface SelectBoxProps extends ComponentProps<'input'> {
  label: string;
  mixed?: boolean;
}

export function SelectBox({ label, mixed = false, ...input }: SelectBoxProps): ReactNode {
  return (
    <label className="grid size-11 shrink-0 cursor-pointer place-items-center dense:size-8">
      <input
        ref={(box) => {
          if (box) box.indeterminate = mixed;
        }}
        type="checkbox"
        aria-label={label}
        className="size-5 dense:size-4"
        {...input}
      />
    </label>
  );
}

export function SelectAll<Row extends HasId>({ table }: { table: TableModel<Row> }): ReactNode {
  const { t } = useTranslation('ui');
  const all = table.getIsAllPageRowsSelected();
  return (
    <SelectBox
      label={t('table.selectAll')}
      checked={all}
      mixed={!all && table.getIsSomePageRowsSelected()}
      onChange={table.getToggleAllPageRowsSelectedHandler()}
    />
  );
}
