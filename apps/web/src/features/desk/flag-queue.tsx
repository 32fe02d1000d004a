import type { FlagView } from '@reunion/contracts';
import { api, useTimeText } from '@reunion/plugin-sdk/web';
import { Notice, useReportWording } from '@reunion/ui';
import { FlagOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSheet } from '../casework/report-sheet.tsx';
import type { Choice } from '../decisions/decision.ts';
import { useReportChoices } from '../decisions/use-report-choices.ts';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { versionsOf } from '../reports/writes.ts';
import { EntryBody } from './entry-body.tsx';
import { flagsQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useOpenReport } from './use-open-report.ts';

function Flag({ item: flag, ...handlers }: EntryProps<FlagView>): ReactNode {
  const { t } = useTranslation('desk');
  const { id, reason, text, report, createdAt } = flag;
  const title = useReportWording().title(report);
  const timeText = useTimeText();
  const open = useOpenReport();
  const hiding = useReportChoices().hide(report);
  const close = (hideReport: boolean, hiddenReason?: string): Promise<unknown> =>
    api('POST /flags/:id/close', {
      params: { id },
      headers: versionsOf([report]),
      body: { hideReport, hiddenReason },
    });

  const dismiss: Choice = {
    seen: [report],
    shortcut: 'x',
    label: t('flags.dismiss'),
    icon: FlagOff,
    run: () => close(false),
    verdict: { text: t('flags.dismissed', { title }) },
  };
  const hide: Choice | false = hiding && {
    ...hiding,
    shortcut: 'h',
    label: t('flags.hide'),
    question: {
      ...hiding.question,
      title: t('flags.hideQuestion'),
      intent: { action: 'uphold-flag', flagId: id },
      // A resolved report only leaves the lists early.
      ...(report.outcome && { text: t('flags.unlists') }),
    },
    run: (hiddenReason) => close(true, hiddenReason || undefined),
  };

  return (
    <EntryBody choices={[dismiss, hide, open(report.id)]} {...handlers}>
      <Notice tone="warning" title={t(`flags.reasons.${reason}`)}>
        {text && <blockquote className="whitespace-pre-line wrap-anywhere">{text}</blockquote>}
        <p className="text-sm text-muted">{timeText(createdAt)}</p>
      </Notice>
      <ReportSheet reports={[report]} />
    </EntryBody>
  );
}

export function FlagQueue(): ReactNode {
  const office = useOfficeInView();
  const { t } = useTranslation('desk');
  const { title } = useReportWording();
  return (
    <Queue
      name="flags"
      source={flagsQuery(office)}
      summarise={({ report, reason }) => ({
        report,
        title: title(report),
        detail: t(`flags.reasons.${reason}`),
      })}
      reportsOf={({ report }) => [report]}
      Entry={Flag}
    />
  );
}
