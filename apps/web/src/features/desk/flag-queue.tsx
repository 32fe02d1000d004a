import type { FlagView } from '@reunion/contracts';
import { api, useTimeText } from '@reunion/plugin-sdk/web';
import { Notice, useReportWording } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { EyeOff, FlagOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Decision } from '../casework/decision.ts';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { EntryBody } from './entry-body.tsx';
import { flagsQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useOpenReport } from './use-open-report.ts';

function Flag({ item: flag, onDecided }: EntryProps<FlagView>): ReactNode {
  const { t } = useTranslation('desk');
  const { id, reason, text, report, createdAt } = flag;
  const title = useReportWording().title(report);
  const timeText = useTimeText();
  const open = useOpenReport();
  const close = (hideReport: boolean): Promise<unknown> =>
    api('POST /flags/:id/close', { params: { id }, body: { hideReport } });

  const dismiss: Decision = {
    shortcut: 'x',
    label: t('flags.dismiss'),
    icon: FlagOff,
    run: () => close(false),
    verdict: { text: t('flags.dismissed', { title }) },
  };
  const hide: Decision = {
    shortcut: 'h',
    label: t('flags.hide'),
    icon: EyeOff,
    question: { title: t('reports.hideQuestion'), consequence: t('reports.hideMeans', { title }) },
    run: () => close(true),
    verdict: { text: t('reports.hidden', { title }) },
  };

  return (
    <EntryBody choices={[dismiss, hide, open(report.id)]} onDecided={onDecided}>
      <Notice tone="warning" title={t(`flags.reasons.${reason}`)}>
        {text && <blockquote className="whitespace-pre-line wrap-anywhere">{text}</blockquote>}
        <p className="text-sm text-muted">{timeText(createdAt)}</p>
      </Notice>
      <ReportSheet reports={[report]} />
    </EntryBody>
  );
}

export function FlagQueue(): ReactNode {
  const { t } = useTranslation('desk');
  const { title } = useReportWording();
  return (
    <Queue
      name="flags"
      query={useInfiniteQuery(flagsQuery)}
      summarise={({ report, reason }) => ({
        report,
        title: title(report),
        detail: t(`flags.reasons.${reason}`),
      })}
      Entry={Flag}
    />
  );
}
