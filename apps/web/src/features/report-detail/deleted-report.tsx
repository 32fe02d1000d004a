import { api } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, EmptyState, ErrorNotice, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportWritten } from '../reports/queries.ts';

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
      <EmptyState
        as="h1"
        icon={Trash2}
        title={t('deletion.done')}
        description={t('deletion.undoMeans')}
      >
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
