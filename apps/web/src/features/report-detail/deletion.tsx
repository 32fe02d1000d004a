import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, Button, ButtonLink, EmptyState, ErrorNotice, toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { reportQuery, useReportWritten } from '../reports/queries.ts';

interface DeleteDialogProps {
  id: string;
  onClose: () => void;
  onDeleted: () => void;
}

export function DeleteDialog({ id, onClose, onDeleted }: DeleteDialogProps): ReactNode {
  const { t } = useTranslation('app');
  const queryClient = useQueryClient();
  const written = useReportWritten();
  const deletion = useMutation({
    mutationFn: () => api('DELETE /reports/:id', { params: { id } }),
    onSuccess: () => {
      onDeleted();
      written();
      queryClient.removeQueries(reportQuery(id));
    },
  });

  return (
    <ActionDialog
      title={t('deletion.question')}
      action={t('actions.delete')}
      destructive
      busy={deletion.isPending}
      error={deletion.error}
      onSubmit={() => deletion.mutate()}
      onClose={onClose}
    >
      <p>{t('deletion.warning')}</p>
    </ActionDialog>
  );
}

/** Takes the deleted report's place, so that Undo is not a race against a vanishing toast. */
export function DeletedReport({
  id,
  onRestored,
}: {
  id: string;
  onRestored: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const written = useReportWritten();
  const undoButton = useRef<HTMLButtonElement>(null);
  useEffect(() => undoButton.current?.focus(), []);

  const restore = useMutation({
    mutationFn: () => api('POST /reports/:id/restore', { params: { id } }),
    onSuccess: (report) => {
      written(report);
      onRestored();
      toast(t('deletion.restored'));
    },
  });

  return (
    <div className="space-y-4">
      <EmptyState as="h1" icon={Trash2} title={t('deletion.done')}>
        <Button
          ref={undoButton}
          variant="secondary"
          icon={RotateCcw}
          busy={restore.isPending}
          onClick={() => restore.mutate()}
        >
          {t('deletion.undo')}
        </Button>
        <ButtonLink to="/deleted" variant="secondary">
          {t('deletion.all')}
        </ButtonLink>
        <ButtonLink to="/dash">{t('dashboard.myReports')}</ButtonLink>
      </EmptyState>
      <ErrorNotice error={restore.error} />
    </div>
  );
}
