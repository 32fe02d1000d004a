import type { Page } from '@reunion/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../button.tsx';
import { EmptyState } from '../empty-state.tsx';
import { useErrorText } from '../error-text.ts';
import { type BulkAction, BulkActions } from './bulk-actions.tsx';
import { Pagination } from './pagination.tsx';
import { RowCards } from './row-cards.tsx';
import { SelectAll } from './row-selection.tsx';
import { RowTable } from './row-table.tsx';
import { SortSelect } from './sort-select.tsx';
import { TableLoading } from './table-loading.tsx';
import { TableSearch } from './table-search.tsx';
import type { HasId, RowView } from './types.ts';
import { useRowKeys } from './use-row-keys.ts';
import { useTableModel } from './use-table-model.ts';
import type { TableUrlState } from './use-table-url-state.ts';
import { useWideScreen } from './use-wide-screen.ts';

interface FailureTexts {
  title: string;
  description?: string;
}

function TableFailure({ onRetry, ...texts }: FailureTexts & { onRetry: () => void }): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} {...texts}>
        <Button variant="secondary" icon={RotateCcw} onClick={() => onRetry()}>
          {t('tryAgain')}
        </Button>
      </EmptyState>
    </div>
  );
}

const KEYS = { move: '↑ ↓', select: 'x', edit: 'e', delete: 'Del', search: '/' };

type Shortcut = keyof typeof KEYS;

function KeyHints({ shortcuts }: { shortcuts: Shortcut[] }): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <p className="flex items-center gap-3 text-xs text-muted">
      {t('table.keys.title')}
      {shortcuts.map((shortcut) => (
        <span key={shortcut}>
          <kbd className="rounded border border-line bg-white px-1 font-sans">{KEYS[shortcut]}</kbd>{' '}
          {t(`table.keys.${shortcut}`)}
        </span>
      ))}
    </p>
  );
}

interface DataTableProps<Row> {
  label: string;
  urlState: TableUrlState;
  list: UseQueryResult<Page<Row>>;
  view: RowView<Row>;
  /** Shows cards on wide screens too. Narrow ones always get cards. */
  cards?: boolean;
  /** Leaves out the search box, the filters and the choice of order. */
  bare?: boolean;
  filters?: ReactNode;
  editable?: boolean;
  bulkActions: BulkAction<Row>[];
  /** Further buttons for the selected rows, which do their own work. */
  bulkExtras?: (rows: Row[]) => ReactNode;
  onBulkDone: () => void;
  empty: ReactNode;
  /** Gets no reason when the server's answer was not a list. */
  failure: (reason?: string) => FailureTexts;
}

/** The one list of the staff screens. The server pages, sorts and filters it. */
export function DataTable<Row extends HasId>(props: DataTableProps<Row>): ReactNode {
  const { label, urlState, list, view, bare, failure } = props;
  const { t } = useTranslation('ui');
  const errorText = useErrorText();
  const area = useRowKeys();
  const wide = useWideScreen();
  const cards = props.cards || !wide;
  const { data, error, refetch, isPlaceholderData } = list;
  const rows = useMemo(() => (Array.isArray(data?.items) ? data.items : []), [data]);
  const table = useTableModel(rows, view.columns, urlState);

  const shortcuts: Shortcut[] = ['move', 'select', 'delete'];
  if (props.editable) shortcuts.push('edit');
  if (!bare) shortcuts.push('search');

  function content(): ReactNode {
    if (data === undefined) return !error && <TableLoading />;
    if (rows !== data?.items) return <TableFailure {...failure()} onRetry={refetch} />;
    // An empty later page is about to give way to the one before it.
    if (rows.length === 0)
      return !error && (urlState.query.cursor ? <TableLoading /> : props.empty);
    const Rows = cards ? RowCards : RowTable;
    return <Rows label={label} table={table} view={view} />;
  }

  return (
    <div ref={area} tabIndex={-1} className="space-y-3">
      {!bare && (
        <search className="flex flex-wrap items-center gap-2">
          <TableSearch urlState={urlState} />
          {props.filters}
          {cards && <SortSelect columns={view.columns} urlState={urlState} />}
        </search>
      )}
      {/* Rows that were loaded stay, since one of them may hold a form that is half filled in. */}
      {error && <TableFailure {...failure(errorText(error))} onRetry={refetch} />}
      {cards && rows.length > 0 && (
        <div className="mb-1 flex items-center justify-end pr-1.75 text-sm text-muted">
          <span aria-hidden>{t('table.selectAll')}</span>
          <SelectAll table={table} />
        </div>
      )}
      <div
        aria-busy={isPlaceholderData}
        className="relative before:absolute before:inset-x-0 before:-top-2 before:h-0.5 aria-busy:before:animate-pulse aria-busy:before:bg-accent"
      >
        {content()}
      </div>
      <BulkActions
        table={table}
        actions={props.bulkActions}
        extras={props.bulkExtras}
        nameOf={view.nameOf}
        onDone={props.onBulkDone}
      />
      <div className="flex items-center gap-3">
        {wide && rows.length > 0 && <KeyHints shortcuts={shortcuts} />}
        <Pagination urlState={urlState} list={list} />
      </div>
    </div>
  );
}
