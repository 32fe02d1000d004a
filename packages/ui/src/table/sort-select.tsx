import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterSelect } from './filter-select.tsx';
import type { TableUrlState } from './use-table-url-state.ts';

const ORDERS = ['asc', 'desc'] as const;

interface SortSelectProps {
  columns: { heading: string; sort?: string }[];
  urlState: TableUrlState;
}

/** Cards have no headings to press. */
export function SortSelect({ columns, urlState: { query, change } }: SortSelectProps): ReactNode {
  const { t } = useTranslation('ui');
  const options = columns.flatMap(({ heading, sort }) =>
    sort
      ? ORDERS.map((order) => ({
          value: `${sort} ${order}`,
          label: t(`table.order.${order}`, { column: heading }),
        }))
      : [],
  );

  return (
    <FilterSelect
      label={t('table.sort')}
      value={query.sort && `${query.sort} ${query.order}`}
      unset={t('table.newestFirst')}
      options={options}
      onChange={(value) => {
        const [sort, order] = value.split(' ');
        change({ sort, order });
      }}
    />
  );
}
