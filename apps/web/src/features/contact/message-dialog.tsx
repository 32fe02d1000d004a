import type { ReportView } from '@reunion/contracts';
import { Button, Dialog, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageForm } from './message-form.tsx';

interface MessageDialogProps {
  report: ReportView;
  onClose: () => void;
}

export default function MessageDialog({ report, onClose }: MessageDialogProps): ReactNode {
  const { t } = useTranslation(['app', 'ui']);
  const { title } = useReportWording();
  return (
    <Dialog
      title={t('report.write')}
      onClose={onClose}
      actions={
        <Button variant="secondary" onClick={onClose}>
          {t('ui:close')}
        </Button>
      }
    >
      <p className="text-sm text-muted">
        {t('message.about', { title: title(report), reference: report.reference })}
      </p>
      <MessageForm reportId={report.id} rows={4} />
    </Dialog>
  );
}
