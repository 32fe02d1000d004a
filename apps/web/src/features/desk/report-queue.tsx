import type { ReportView } from '@reunion/contracts';
import { ageGroupOf } from '@reunion/contracts/age-spans';
import { todayIn } from '@reunion/contracts/calendar';
import { AUDIENCES } from '@reunion/contracts/roles';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Checkbox, FieldGroup, Notice, useReportWording } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportSheet } from '../casework/report-sheet.tsx';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import { useReportChoices } from '../decisions/use-report-choices.ts';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { CardDetails } from './card-details.tsx';
import { EntryBody } from './entry-body.tsx';
import { pendingReportsQuery } from './queries.ts';
import { type EntryProps, Queue } from './queue.tsx';
import { useCardDetails } from './use-card-details.ts';
import { useOpenReport } from './use-open-report.ts';

function PendingReport({ item: report, ...handlers }: EntryProps<ReportView>): ReactNode {
  const { t } = useTranslation(['desk', 'app', 'decisions']);
  const choices = useReportChoices();
  const open = useOpenReport();
  const ageGroup = ageGroupOf(report.properties, todayIn(usePortal().timeZone));
  // What was chosen for an adult must not carry over to a version that speaks of a child.
  const [chosen, setChosen] = useState<Pick<ReportView, 'audience' | 'version'>>();
  const { audience } = chosen?.version === report.version ? chosen : report;
  const nextAudience = AUDIENCES[(AUDIENCES.indexOf(audience) + 1) % AUDIENCES.length];
  const mayBeChild = report.subject === 'person' && ageGroup !== 'adult';
  const card = useCardDetails(report);
  const publish = card ? card.publish(audience) : choices.publish(report, audience);
  const hide = choices.hide(report);

  return (
    <EntryBody
      choices={[
        publish && { ...publish, shortcut: 'p' },
        hide && { ...hide, shortcut: 'h' },
        open(report.id),
      ]}
      {...handlers}
    >
      {mayBeChild && (
        <Notice tone="warning" title={t(`reports.${ageGroup}`)}>
          {t('decisions:publish.childAdvice')}
        </Notice>
      )}
      {card && <CardDetails report={report} card={card} />}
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
              onChange={() => setChosen({ audience: option, version: report.version })}
            />
          ))}
          <Shortcut>a</Shortcut>
        </div>
      </FieldGroup>
      <ReportSheet reports={[card ? { ...report, photos: [] } : report]} />
    </EntryBody>
  );
}

export function ReportQueue(): ReactNode {
  const office = useOfficeInView();
  const { title, when } = useReportWording();
  // Fetched with the list, so that no entry suspends the desk while it is in use.
  useTranslation('guest');
  return (
    <Queue
      name="reports"
      source={pendingReportsQuery(office)}
      summarise={(report) => ({ report, title: title(report), detail: when(report) })}
      reportsOf={(report) => [report]}
      Entry={PendingReport}
    />
  );
}
