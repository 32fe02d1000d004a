import type { CategoryDefinition, NewReport, ReportRules } from '@reunion/contracts';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { UnsentEntry } from '../offline/database.ts';
import { caseValuesOf } from '../report-form/case-values.ts';
import { blankReport, NO_CONTACT, type TypedReport } from '../report-form/form-values.ts';
import { ReportForm } from '../report-form/report-form.tsx';
import { keepReport } from '../report-form/send-or-keep.ts';
import { useReportRules } from '../report-form/use-report-rules.ts';
import { NotOffered } from '../reports/not-offered.tsx';
import { WithCategories } from '../reports/with-categories.tsx';
import { photosQuery } from './queries.ts';
import { Reason } from './reason.tsx';

/** Fitted to today's form, whose change may be why the report was refused. */
function refill(rules: ReportRules, report: NewReport): TypedReport {
  const blank = blankReport(rules, null);
  return {
    ...blank,
    ...report,
    ...caseValuesOf(rules, report),
    keptAt: blank.keptAt === undefined ? undefined : (report.keptAt ?? ''),
    officeId: blank.officeId === undefined ? undefined : report.officeId,
    place: rules.placeLevels.map((_, level) => report.place[level] ?? ''),
    properties: Object.fromEntries(
      rules.category.properties.map(({ key }) => [key, report.properties[key] ?? '']),
    ),
    contact: { ...NO_CONTACT, ...report.contact },
  };
}

interface CorrectionProps {
  entry: UnsentEntry;
  category: CategoryDefinition;
}

function Correction({ entry, category }: CorrectionProps): ReactNode {
  const { t } = useTranslation('offline');
  const navigate = useNavigate();
  const { data: photos } = useSuspenseQuery(photosQuery(entry));
  const { id, ownerId, idempotencyKey, mayHaveArrived } = entry;
  const viewersRules = useReportRules(category, entry.direction);
  // A guest's report stays a guest's, whoever is signed in by now.
  const rules = ownerId ? viewersRules : { ...viewersRules, byGuest: true, byStaff: false };
  const back = (): void => void navigate('/outbox', { replace: true });

  return (
    <ReportForm
      rules={rules}
      draftName={`outbox:${id}`}
      initial={{ report: refill(rules, entry.report), photos }}
      texts={{
        submit: t('correct.submit'),
        sending: t('correct.submit'),
        failed: () => t('correct.failed'),
      }}
      // The key stays, in case an earlier try did arrive.
      send={(submission) =>
        keepReport(rules, submission, { id, ownerId, idempotencyKey, mayHaveArrived })
      }
      onSent={back}
      onCancel={back}
    />
  );
}

export function CorrectEntry({ entry }: { entry: UnsentEntry }): ReactNode {
  return (
    <div className="space-y-5">
      <Reason entry={entry} />
      <WithCategories>
        {(all) => {
          const category = all.find(({ key, enabled }) => enabled && key === entry.report.category);
          if (!category) return <NotOffered others={all.some(({ enabled }) => enabled)} />;
          return <Correction entry={entry} category={category} />;
        }}
      </WithCategories>
    </div>
  );
}
