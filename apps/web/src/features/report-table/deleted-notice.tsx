import type { ReportView } from '@reunion/contracts';
import { Button, ErrorNotice, Notice, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCaseChanged } from '../decisions/queries.ts';
import { restoreReport } from '../reports/writes.ts';

interface DeletedNoticeProps {
  report: ReportView;
  text: string;
  onRestored: () => void;
}

export function DeletedNotice({ report, text, onRestored }: DeletedNoticeProps): ReactNode {
  const { t } = useTranslation();
  const changed = useCaseChanged();
  const restore = useMutation({
    mutationFn: () => restoreReport(report),
    async onSuccess() {
      await changed();
      onRestored();
      toast(t('deletion.restored'));
    },
  });

  return (
    <>
      {/* Takes the first focus, so that a second Enter does not undo the first. */}
      <div tabIndex={-1}>
        <Notice tone="success">{text}</Notice>
      </div>
      <p className="text-sm text-muted">{t('deletion.undoMeans')}</p>
      <Button
        variant="secondary"
        icon={RotateCcw}
        busy={restore.isPending}
        onClick={() => restore.mutate()}
      >
        {t('deletion.undo')}
      </Button>
      <ErrorNotice error={restore.error} />
    </>
  );
}
