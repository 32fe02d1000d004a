import { useMutation } from '@tanstack/react-query';
import { type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionDialog } from '../action-dialog.tsx';
import { Button, IconButton } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { useErrorText } from '../error-text.ts';
import { Notice } from '../notice.tsx';
import { toast } from '../toast.tsx';
import type { HasId } from './types.ts';
import type { TableModel } from './use-table-model.ts';

const AT_A_TIME = 4;

interface RowFailure<Row> {
  row: Row;
  error: unknown;
}

/** Tries every row, whatever becomes of the others. The failures keep the order of the rows. */
async function runInBulk<Row>(
  rows: Row[],
  run: (row: Row) => Promise<unknown>,
): Promise<RowFailure<Row>[]> {
  const errors = new Map<Row, unknown>();
  const waiting = rows.values();

  async function work(): Promise<void> {
    for (const row of waiting) await run(row).catch((error: unknown) => errors.set(row, error));
  }

  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  return rows.filter((row) => errors.has(row)).map((row) => ({ row, error: errors.get(row) }));
}

type RunOnRow<Row> = (row: Row) => Promise<unknown>;

export interface BulkQuestionProps<Row> {
  rows: Row[];
  /** Starts the work, on all of the rows or on some. */
  onAgree: (rows: Row[], run: RunOnRow<Row>) => void;
  onClose: () => void;
}

interface Offer<Row> {
  label: string;
  icon: LucideIcon;
  /** What to say when `count` rows have succeeded. */
  doneText: (count: number) => string;
  /** Defaults to every row. */
  appliesTo?: (row: Row) => boolean;
  /** Offered afterwards, for the rows that succeeded. `hint` says what it does not bring back. */
  undo?: PlainAction<Row> & { hint: string };
}

interface PlainAction<Row> extends Offer<Row> {
  destructive?: boolean;
  /** Makes the action ask first. */
  warning?: string;
  run: RunOnRow<Row>;
}

interface ActionWithDialog<Row> extends Offer<Row> {
  /** Draws the action's own dialog, whose answer says what to run. */
  ask: (props: BulkQuestionProps<Row>) => ReactNode;
}

export type BulkAction<Row> = PlainAction<Row> | ActionWithDialog<Row>;

interface Batch<Row> {
  action: BulkAction<Row>;
  rows: Row[];
}

interface BulkActionsProps<Row extends HasId> {
  table: TableModel<Row>;
  actions: BulkAction<Row>[];
  extras?: (rows: Row[]) => ReactNode;
  nameOf: (row: Row) => string;
  onDone: () => void;
}

export function BulkActions<Row extends HasId>(props: BulkActionsProps<Row>): ReactNode {
  const { table, actions, extras, nameOf, onDone } = props;
  const { t } = useTranslation('ui');
  const errorText = useErrorText();
  const [asked, setAsked] = useState<Batch<Row> | null>(null);
  const [notice, setNotice] = useState<ReactNode>(null);
  const [undoable, setUndoable] = useState<Batch<Row> | null>(null);

  function report(failures: RowFailure<Row>[], { action, rows }: Batch<Row>): void {
    const done = rows.filter((row) => !failures.some((failure) => failure.row === row));
    if (done.length > 0 && !action.undo) toast(action.doneText(done.length));
    if (done.length > 0 && action.undo) setUndoable({ action, rows: done });
    else if (action === undoable?.action.undo && failures.length > 0) {
      setUndoable({ ...undoable, rows: failures.map(({ row }) => row) });
    } else setUndoable(null);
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
            </li>
          ))}
        </ul>
      </Notice>,
    );
  }

  const work = useMutation({
    mutationFn: ({ rows, run }: Batch<Row> & { run: RunOnRow<Row> }) => runInBulk(rows, run),
    onSuccess(failures, batch) {
      // What failed stays selected, so that trying again is one press.
      table.setRowSelection(Object.fromEntries(failures.map(({ row }) => [row.id, true] as const)));
      report(failures, batch);
      onDone();
    },
  });

  function press({ action, rows }: Batch<Row>): void {
    if ('ask' in action || action.warning) setAsked({ action, rows });
    else work.mutate({ action, rows, run: action.run });
  }

  function question({ action, rows }: Batch<Row>): ReactNode {
    const onClose = (): void => setAsked(null);
    function onAgree(agreed: Row[], run: RunOnRow<Row>): void {
      onClose();
      work.mutate({ action, rows: agreed, run });
    }

    if ('ask' in action) return action.ask({ rows, onAgree, onClose });
    return (
      <ActionDialog
        destructive={action.destructive}
        title={t('bulk.question', { action: action.label, count: rows.length })}
        action={action.label}
        onSubmit={() => onAgree(rows, action.run)}
        onClose={onClose}
      >
        <p>{action.warning}</p>
      </ActionDialog>
    );
  }

  /** It stays until it is closed, so that it is no race against a vanishing toast. */
  function undoBar({ action: { doneText, undo }, rows }: Batch<Row>): ReactNode {
    if (!undo) return null;
    return (
      <div className="sticky bottom-3 z-10 mx-auto flex w-fit items-center gap-2 rounded-xl border border-edge bg-white p-1.5 pl-4 shadow-raised">
        <output className="text-sm">
          <span className="block font-semibold">{doneText(rows.length)}</span>
          <span className="text-muted">{undo.hint}</span>
        </output>
        <Button
          variant="secondary"
          size="small"
          className="shrink-0"
          icon={undo.icon}
          busy={work.isPending}
          onClick={() => press({ action: undo, rows })}
        >
          {undo.label}
        </Button>
        <IconButton icon={X} label={t('close')} onClick={() => setUndoable(null)} />
      </div>
    );
  }

  const selected = table.getSelectedRowModel().rows.map(({ original }) => original);
  const batches = actions
    .map((action) => ({ action, rows: selected.filter((row) => action.appliesTo?.(row) ?? true) }))
    .filter(({ rows }) => rows.length > 0);

  return (
    <>
      {selected.length > 0 && (
        <section
          aria-label={t('bulk.title')}
          className="sticky bottom-3 z-10 mx-auto grid grid-cols-2 items-center gap-x-1 sm:flex sm:w-fit sm:flex-wrap rounded-xl border border-edge bg-white p-1.5 shadow-raised"
        >
          <output className="px-2.5 text-center text-sm font-semibold">
            {t('bulk.selected', { count: selected.length })}
          </output>
          {batches.map((batch) => (
            <Button
              key={batch.action.label}
              variant="quiet"
              size="small"
              icon={batch.action.icon}
              disabled={work.isPending}
              busy={work.isPending && work.variables.action.label === batch.action.label}
              onClick={() => press(batch)}
            >
              {batch.action.label} ({batch.rows.length})
            </Button>
          ))}
          {extras?.(selected)}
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
      {undoable && selected.length === 0 && undoBar(undoable)}
      {asked && question(asked)}
      {notice && (
        <Dialog title={t('notification')} onClose={() => setNotice(null)}>
          {notice}
        </Dialog>
      )}
    </>
  );
}
