import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionDialog } from '../action-dialog.tsx';
import type { BulkAction } from './bulk-actions.tsx';
import { RowButton } from './row-button.tsx';

interface DeletionOptions<Row> {
  nameOf: (row: Row) => string;
  /** Words that fit one record as well as several. */
  warning: string;
  remove: (row: Row) => Promise<unknown>;
  onDeleted: (row: Row) => void;
  onFailed: (error: Error, row: Row) => void;
}

interface Deletion<Row> {
  button: (row: Row) => ReactNode;
  /** Belongs outside the rows, since it outlives the one that it deletes. */
  dialog: ReactNode;
  inBulk: BulkAction<Row>;
}

/** Deleting one row or several, always after asking. */
export function useRowDeletion<Row>(options: DeletionOptions<Row>): Deletion<Row> {
  const { nameOf, warning, remove, onDeleted, onFailed } = options;
  const { t } = useTranslation('ui');
  const [asked, setAsked] = useState<Row | null>(null);
  const deletion = useMutation({
    mutationFn: remove,
    onSuccess(_, row) {
      setAsked(null);
      onDeleted(row);
    },
    onError(error, row) {
      setAsked(null);
      onFailed(error, row);
    },
  });

  return {
    button: (row) => (
      <RowButton
        data-key="Delete"
        icon={Trash2}
        label={t('bulk.delete.label')}
        rowName={nameOf(row)}
        onClick={() => setAsked(row)}
      />
    ),
    dialog: asked && (
      <ActionDialog
        destructive
        title={t('table.deleteQuestion', { name: nameOf(asked) })}
        action={t('bulk.delete.label')}
        busy={deletion.isPending}
        onSubmit={() => deletion.mutate(asked)}
        onClose={() => setAsked(null)}
      >
        <p>{warning}</p>
      </ActionDialog>
    ),
    inBulk: {
      label: t('bulk.delete.label'),
      icon: Trash2,
      doneText: (count) => t('bulk.delete.done', { count }),
      destructive: true,
      warning,
      run: remove,
    },
  };
}
