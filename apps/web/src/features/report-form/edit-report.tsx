import type { CategoryDefinition, ReportChanges, ReportView } from '@reunion/contracts';
import { endedWell, usualOutcome } from '@reunion/contracts/outcomes';
import { Notice, toast } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ChangedNotice } from '../decisions/changed-notice.tsx';
import { HandoverFirst } from '../decisions/handover-first.tsx';
import { outcomesQuery } from '../decisions/queries.ts';
import { useQuestion } from '../decisions/use-question.tsx';
import { endedOtherwise } from '../reports/vocabulary.ts';
import { useGoBack } from '../shell/use-go-back.ts';
import { lenientFor } from './report-changes.ts';
import { ReportForm } from './report-form.tsx';
import { ResolvedField } from './resolved-field.tsx';
import { storedValues, useReportEdit } from './use-report-edit.ts';
import { useReportRules } from './use-report-rules.ts';

/** Enter saves from any field, which may be far from the notice that the save was refused. */
function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'center' });
}

interface EditReportProps {
  report: ReportView;
  category: CategoryDefinition;
  /** Replaces the toast and the way back to the report. */
  onSaved?: (report: ReportView) => void;
  /** Replaces the notice of a failure. Complaints about fields still show on those fields. */
  onFailed?: (error: Error) => void;
  /** Replaces the way back to the report. */
  onCancel?: () => void;
}

/**
 * On a pending or hidden report, ticking and unticking would be a way to publish by accident.
 * Nor is a death or a transfer a matter of yes or no.
 */
function hasResolvedField(report: ReportView): boolean {
  const { status, mergedIntoId, deathUntold } = report;
  if (deathUntold || endedOtherwise(report)) return false;
  return !mergedIntoId && (status === 'open' || status === 'resolved');
}

export function EditReport({
  report: opened,
  category,
  onSaved,
  onFailed,
  onCancel,
}: EditReportProps): ReactNode {
  const { t } = useTranslation(['report-form', 'decisions']);
  const strict = useReportRules(category, opened.direction);
  const { base: report, superseded, save } = useReportEdit(opened, strict);
  const rules = { ...strict, category: lenientFor(report, category, strict.today) };
  const goBack = useGoBack(`/reports/${report.id}`);
  const question = useQuestion();
  const outcome = usualOutcome(report);
  const offersResolved = rules.byStaff && hasResolvedField(report);
  const { data: outcomes } = useQuery({ ...outcomesQuery(report), enabled: offersResolved });
  const mayResolve = endedWell(report) || (outcomes?.includes(outcome) ?? true);
  // Undefined while the field is untouched, so that it follows what others decide.
  const [wanted, setWanted] = useState<boolean>();
  const resolved = wanted ?? endedWell(report);
  const agreedOn = useRef<ReportView>(null);

  function standingOn(version: ReportView): ReportChanges | undefined {
    if (wanted === undefined || wanted === endedWell(version) || !hasResolvedField(version))
      return undefined;
    return wanted ? { status: 'resolved', outcome } : { status: 'open' };
  }

  /** It asks once for a version: after a lost answer, a dry run would meet the change itself. */
  function askFirst(proceed: () => void): void {
    if (!standingOn(report) || agreedOn.current === report) return proceed();

    const reportId = report.id;
    question.ask({
      label: t('edit.submit'),
      seen: [report],
      question: resolved
        ? {
            title: t('edit.resolveQuestion'),
            intent: { action: 'resolve', reportId, outcome },
            onlyIfNeeded: true,
          }
        : { title: t('decisions:reopen.question'), intent: { action: 'reopen', reportId } },
      onAgree() {
        agreedOn.current = report;
        question.close();
        proceed();
      },
    });
  }

  function confirmAndLeave(): void {
    toast(t('edit.saved'));
    goBack();
  }

  return (
    <>
      <ReportForm
        rules={rules}
        initial={storedValues(rules, report)}
        stored={report}
        draftName={`${report.id}:${report.updatedAt}`}
        texts={{
          submit: t('edit.submit'),
          sending: t('edit.sending'),
          failed: () => t('edit.failed'),
        }}
        beforeSending={askFirst}
        send={(submission, delivery) => save(submission, delivery, standingOn)}
        onSent={onSaved ?? confirmAndLeave}
        onFailed={onFailed}
        onCancel={onCancel ?? goBack}
      >
        {offersResolved && (mayResolve || resolved) && (
          <ResolvedField
            direction={report.direction}
            resolved={resolved}
            onChange={(value) =>
              setWanted(value === endedWell(report) && !agreedOn.current ? undefined : value)
            }
          />
        )}
        {offersResolved && !mayResolve && outcomes && (
          <HandoverFirst report={report} outcomes={outcomes} />
        )}
        {endedWell(report) && !resolved && <Notice tone="warning">{t('edit.reopens')}</Notice>}
        {superseded && (
          <div key={report.version} ref={bringIntoView}>
            <ChangedNotice before={superseded} after={report}>
              {t('edit.changed')}
            </ChangedNotice>
          </div>
        )}
      </ReportForm>
      {question.dialog()}
    </>
  );
}
