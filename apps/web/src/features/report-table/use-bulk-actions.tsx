import type { Outcome, ReportAction, ReportView } from '@reunion/contracts';
import type { BulkAction, BulkQuestionProps } from '@reunion/ui/table';
import { Check, CircleCheck, Eye, EyeOff, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Question } from '../decisions/decision.ts';
import { QuestionDialog } from '../decisions/question-dialog.tsx';
import { ResolveDialog } from '../decisions/resolve-dialog.tsx';
import { useReportChoices } from '../decisions/use-report-choices.ts';
import { deleteReport, patchReport, restoreReport } from '../reports/writes.ts';
import { batchOf } from './batch.ts';

/** A sweep leaves closed reports as they are, with their outcomes. */
function sweeps({ actions }: ReportView, action: ReportAction): boolean {
  return actions.includes(action) && !actions.includes('reopen');
}

const accept = (report: ReportView): Promise<unknown> => patchReport(report, { status: 'open' });

/** What can be done to several reports at once. */
export function useBulkActions(): BulkAction<ReportView>[] {
  const { t } = useTranslation(['admin', 'app', 'ui']);
  const { reasonField } = useReportChoices();
  const titleOf = (action: string, { length }: ReportView[]): string =>
    t('ui:bulk.question', { action, count: length });

  function asking(
    action: 'hide' | 'delete',
    question: Omit<Question, 'title'>,
    write: (report: ReportView, answer: string) => Promise<unknown>,
  ): (props: BulkQuestionProps<ReportView>) => ReactNode {
    const label = t(`app:actions.${action}`);
    return ({ rows, onAgree, onClose }) => (
      <QuestionDialog
        question={{ ...question, title: titleOf(label, rows) }}
        action={label}
        seen={rows}
        intents={rows.map(({ id }) => ({ action, reportId: id }))}
        onAgree={(answer, runs) => onAgree(...batchOf(rows, runs, (row) => write(row, answer)))}
        onClose={onClose}
      />
    );
  }

  // A batch keeps the action as it was before its outcome was chosen.
  const chosen = useRef<Outcome>(null);
  function endedText(count: number): string {
    const outcome = chosen.current;
    const ending = outcome === 'deceased' || outcome === 'transferred' ? outcome : 'done';
    return t(`bulk.resolve.${ending}`, { count });
  }

  const askOutcome = ({ rows, onAgree, onClose }: BulkQuestionProps<ReportView>): ReactNode => (
    <ResolveDialog
      title={titleOf(t('bulk.resolve.label'), rows)}
      action={t('bulk.resolve.label')}
      reports={rows}
      onAgree={(outcome, fitting, runs, write) => {
        chosen.current = outcome;
        onAgree(...batchOf(fitting, runs, write));
      }}
      onClose={onClose}
    />
  );

  return [
    {
      label: t('bulk.publish.label'),
      doneText: (count) => t('bulk.publish.done', { count }),
      icon: Eye,
      appliesTo: (report) => sweeps(report, 'publish') && report.audience !== 'staff',
      run: accept,
    },
    {
      label: t('bulk.accept.label'),
      doneText: (count) => t('bulk.accept.done', { count }),
      icon: Check,
      appliesTo: (report) => sweeps(report, 'publish') && report.audience === 'staff',
      run: accept,
    },
    {
      label: t('bulk.hide.label'),
      doneText: (count) => t('bulk.hide.done', { count }),
      icon: EyeOff,
      appliesTo: (report) => sweeps(report, 'hide'),
      ask: asking('hide', { field: reasonField }, (report, hiddenReason) =>
        patchReport(report, { status: 'hidden', hiddenReason }),
      ),
    },
    {
      label: t('bulk.resolve.label'),
      doneText: endedText,
      icon: CircleCheck,
      appliesTo: (report) => sweeps(report, 'resolve'),
      ask: askOutcome,
    },
    {
      label: t('ui:bulk.delete.label'),
      doneText: (count) => t('ui:bulk.delete.done', { count }),
      icon: Trash2,
      appliesTo: ({ actions }) => actions.includes('delete'),
      ask: asking('delete', { text: t('app:deletion.warning'), destructive: true }, deleteReport),
      undo: {
        label: t('app:deletion.undo'),
        hint: t('app:deletion.undoMeans'),
        doneText: (count) => t('bulk.restored', { count }),
        icon: RotateCcw,
        run: restoreReport,
      },
    },
  ];
}
