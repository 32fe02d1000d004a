import type { ReportView } from '@reunion/contracts';
import { todayIn } from '@reunion/contracts/calendar';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import { Button, ErrorNotice, toast, useDateText } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportWritten } from '../reports/queries.ts';

export default function Expiry({ report: { id, expiresAt } }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('retention');
  const { timeZone } = usePortal();
  const dateText = useDateText();
  const written = useReportWritten();
  const renewal = useMutation({
    mutationFn: () => api('POST /reports/:id/renew', { params: { id } }),
    onSuccess(report) {
      written(report);
      toast(t('renewed'));
    },
  });
  if (!expiresAt) return null;

  return (
    <div>
      <div className="flex items-center justify-between gap-3 px-1 text-sm text-muted">
        <p>{t('expiresOn', { date: dateText(todayIn(timeZone, new Date(expiresAt))) })}</p>
        <Button
          variant="quiet"
          size="small"
          icon={CalendarClock}
          busy={renewal.isPending}
          onClick={() => renewal.mutate()}
        >
          {t('renew')}
        </Button>
      </div>
      <ErrorNotice error={renewal.error} />
    </div>
  );
}
