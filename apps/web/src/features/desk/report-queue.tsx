import type { ReportChanges, ReportView } from '@reunion/contracts';
import { AUDIENCES } from '@reunion/contracts/roles';
import { api } from '@reunion/plugin-sdk/web';
import { Checkbox, FieldGroup, Notice, useReportWording } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAgeGroup } from '../casework/age-group.ts';
import type { Decision } from '../casework/decision.ts';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import { EntryBody } from './entry-body.tsx';
import { pendingReportsQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useOpenReport } from './use-open-report.ts';

function PendingReport({ item: report, onDecided }: EntryProps<ReportView>): ReactNode {
  const { t } = useTranslation(['desk', 'app']);
  const title = useReportWording().title(report);
  const open = useOpenReport();
  const ageGroup = useAgeGroup([report]);
  const [chosen, setChosen] = useState<ReportView['audience']>();
  const audience = chosen ?? report.audience;
  const nextAudience = AUDIENCES[(AUDIENCES.indexOf(audience) + 1) % AUDIENCES.length];
  const mayBeChild = report.subject === 'person' && ageGroup !== 'adult';
  const words = { title, audience: t(`app:audience.${audience}`) };
  const change = (body: ReportChanges): Promise<unknown> =>
    api('PATCH /reports/:id', { params: { id: report.id }, body });

  const publish: Decision = {
    shortcut: 'p',
    label: t('reports.publish'),
    icon: Eye,
    primary: true,
    question:
      mayBeChild && audience !== 'staff'
        ? { title: t('reports.childQuestion'), consequence: t('reports.childMeans', words) }
        : undefined,
    run: () => change({ status: 'open', audience }),
    verdict: { text: t('reports.published', words) },
  };
  const hide: Decision = {
    shortcut: 'h',
    label: t('reports.hide'),
    icon: EyeOff,
    question: { title: t('reports.hideQuestion'), consequence: t('reports.hideMeans', { title }) },
    run: () => change({ status: 'hidden' }),
    verdict: { text: t('reports.hidden', { title }) },
  };

  return (
    <EntryBody choices={[publish, hide, open(report.id)]} onDecided={onDecided}>
      {mayBeChild && (
        <Notice tone="warning" title={t(`reports.${ageGroup}`)}>
          {t('reports.childAdvice')}
        </Notice>
      )}
      <FieldGroup name="audience" label={t('app:actions.audience')}>
        <div className="-mt-2 flex flex-wrap items-center gap-x-5">
          {AUDIENCES.map((option) => (
            <Checkbox
              key={option}
              type="radio"
              name="audience"
              label={t(`app:audience.${option}`)}
              checked={option === audience}
              {...keyProps(option === nextAudience ? 'a' : undefined)}
              onChange={() => setChosen(option)}
            />
          ))}
          <Shortcut>a</Shortcut>
        </div>
      </FieldGroup>
      <ReportSheet reports={[report]} />
    </EntryBody>
  );
}

export function ReportQueue(): ReactNode {
  const { title, when } = useReportWording();
  return (
    <Queue
      name="reports"
      query={useInfiniteQuery(pendingReportsQuery)}
      summarise={(report) => ({ report, title: title(report), detail: when(report) })}
      Entry={PendingReport}
    />
  );
}
