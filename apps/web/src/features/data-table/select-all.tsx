import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Identified } from './column.ts';
import { SelectBox } from './select-box.tsx';
import type { TableModel } from './use-table-model.ts';

export function SelectAll<Row extends Identified>({
  table,
}: {
  table: TableModel<Row>;
}): ReactNode {
  const { t } = useTranslation('admin');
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
