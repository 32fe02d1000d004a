import { useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, Button, ButtonLink, ErrorNotice } from '@reunion/ui';
import { ChevronRight, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../endpoints.ts';
import { client, useChange } from './queries.ts';

const TONES = {
  pending: 'accent',
  delivered: 'success',
  failed: 'danger',
  skipped: 'neutral',
} as const;

interface MessageRowProps {
  endpointId: string;
  message: Message;
}

export function MessageRow({ endpointId, message }: MessageRowProps): ReactNode {
  const { t } = useTranslation('webhooks');
  const timeText = useTimeText();
  const { id, webhookId, type, reportId, at, status, unsent, nextTryAt, tries } = message;
  const params = { id: endpointId, messageId: id };
  const replay = useChange(() =>
    client('POST /endpoints/:id/messages/:messageId/replays', { params }),
  );

  return (
    <li>
      <details className="group">
        <summary className="flex cursor-pointer items-center gap-2 px-4 py-3">
          <ChevronRight className="size-4 shrink-0 text-muted group-open:rotate-90" />
          <span className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-4">
            <span className="font-semibold">{t(`types.${type}`)}</span>
            <span className="text-muted">{timeText(at)}</span>
          </span>
          <span className="min-w-20 shrink-0 text-right">
            <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
          </span>
        </summary>
        <div className="space-y-3 pr-4 pb-4 pl-10">
          <ol className="space-y-2 empty:hidden">
            {tries.map(({ number, cause, ...made }) => (
              <li key={number}>
                <p className="text-muted">
                  {t('log.try', { number, time: timeText(made.at), ms: made.milliseconds })}
                </p>
                <p>{t(`causes.${cause ?? 'none'}`, { status: made.status ?? '' })}</p>
              </li>
            ))}
          </ol>
          {unsent && <p>{t(`unsent.${unsent}`)}</p>}
          {nextTryAt && <p>{t('log.nextTry', { time: timeText(nextTryAt) })}</p>}
          <p className="font-mono text-xs text-muted">{webhookId}</p>
          <div className="flex flex-wrap gap-2">
            <Button
              variant="secondary"
              size="small"
              icon={RotateCcw}
              busy={replay.isPending}
              onClick={() => replay.mutate()}
            >
              {t('log.replay')}
            </Button>
            {reportId && (
              <ButtonLink variant="quiet" size="small" to={`/reports/${reportId}`}>
                {t('log.report')}
              </ButtonLink>
            )}
          </div>
          <ErrorNotice error={replay.error} />
        </div>
      </details>
    </li>
  );
}
