import { ActionDialog, Button, Dialog, Notice, toast, useErrorText } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Identified } from './column.ts';
import { type Failure, runInBulk } from './run-in-bulk.ts';
import type { TableModel } from './use-table-model.ts';

export interface BulkAction<Row> {
  name: 'publish' | 'hide' | 'resolve' | 'delete';
  icon: LucideIcon;
  /** Defaults to every row. */
  appliesTo?: (row: Row) => boolean;
  /** Makes the action ask first. */
  warning?: string;
  run: (row: Row) => Promise<unknown>;
  /** A way on from a row's failure. */
  remedy?: (failure: Failure<Row>) => ReactNode;
}

interface Batch<Row> {
  action: BulkAction<Row>;
  rows: Row[];
}

interface BulkActionsProps<Row extends Identified> {
  table: TableModel<Row>;
  actions: BulkAction<Row>[];
  nameOf: (row: Row) => string;
  onDone: () => void;
}

export function BulkActions<Row extends Identified>(props: BulkActionsProps<Row>): ReactNode {
  const { table, actions, nameOf, onDone } = props;
  const { t } = useTranslation('admin');
  const errorText = useErrorText();
  const [asked, setAsked] = useState<Batch<Row> | null>(null);
  const [notice, setNotice] = useState<ReactNode>(null);

  function report(failures: Failure<Row>[], { action, rows }: Batch<Row>): void {
    const count = rows.length - failures.length;
    if (count > 0) toast(t(`bulk.${action.name}.done`, { count }));
    if (failures.length === 0) return;
    setNotice(
      <Notice
        tone="danger"
        title={t('bulk.failed', { count: failures.length, total: rows.length })}
      >
        <ul className="space-y-2">
          {failures.map(({ row, error }) => (
            <li key={row.id}>
              <span className="block font-medium">{nameOf(row)}</span> {errorText(error)}
              {action.remedy?.({ row, error })}
            </li>
          ))}
        </ul>
      </Notice>,
    );
  }

  const work = useMutation({
    mutationFn: ({ action, rows }: Batch<Row>) => runInBulk(rows, action.run),
    onSuccess(failures, batch) {
      // What failed stays selected, so that trying again is one press.
      table.setRowSelection(Object.fromEntries(failures.map(({ row }) => [row.id, true] as const)));
      report(failures, batch);
      onDone();
    },
  });

  const selected = table.getSelectedRowModel().rows.map(({ original }) => original);
  const batches = actions
    .map((action) => ({ action, rows: selected.filter((row) => action.appliesTo?.(row) ?? true) }))
    .filter(({ rows }) => rows.length > 0);

  return (
    <>
      {selected.length > 0 && (
        <section
          aria-label={t('bulk.title')}
          className="sticky bottom-3 z-10 mx-auto grid grid-cols-2 items-center gap-x-1 sm:flex sm:w-fit rounded-xl border border-edge bg-white p-1.5 shadow-raised"
        >
          <output className="px-2.5 text-center text-sm font-semibold">
            {t('bulk.selected', { count: selected.length })}
          </output>
          {batches.map((batch) => (
            <Button
              key={batch.action.name}
              variant="quiet"
              size="small"
              icon={batch.action.icon}
              disabled={work.isPending}
              busy={work.isPending && work.variables.action.name === batch.action.name}
              onClick={() => (batch.action.warning ? setAsked(batch) : work.mutate(batch))}
            >
              {t(`bulk.${batch.action.name}.label`)} ({batch.rows.length})
            </Button>
          ))}
          <Button
            data-key="Escape"
            className="col-start-2 row-start-1"
            variant="quiet"
            size="small"
            icon={X}
            onClick={() => table.resetRowSelection(true)}
          >
            {t('bulk.clear')}
          </Button>
        </section>
      )}
      {asked?.action.warning && (
        <ActionDialog
          destructive={asked.action.name === 'delete'}
          title={t('bulk.question', {
            action: t(`bulk.${asked.action.name}.label`),
            count: asked.rows.length,
          })}
          action={t(`bulk.${asked.action.name}.label`)}
          onSubmit={() => {
            setAsked(null);
            work.mutate(asked);
          }}
          onClose={() => setAsked(null)}
        >
          <p>{asked.action.warning}</p>
        </ActionDialog>
      )}
      {notice && (
        <Dialog title={t('table.notification')} onClose={() => setNotice(null)}>
          {notice}
        </Dialog>
      )}
    </>
  );
}
