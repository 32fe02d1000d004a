import type { Outcome, ReportView } from '@reunion/contracts';
import { usualOutcome } from '@reunion/contracts/outcomes';
import {
  Checkbox,
  ErrorNotice,
  FieldGroup,
  Loading,
  Notice,
  Skeleton,
  TextField,
  useIssueText,
  useReportWording,
} from '@reunion/ui';
import { useQueries } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { patchReport } from '../reports/writes.ts';
import { DecisionDialog } from './decision-dialog.tsx';
import { HandoverFirst } from './handover-first.tsx';
import { outcomesQuery } from './queries.ts';
import type { DryRun } from './use-dry-runs.ts';

interface ResolveDialogProps {
  title: string;
  action: string;
  reports: ReportView[];
  /** Gets the reports that the outcome fits, a dry run for each, and the write that ends one. */
  onAgree: (
    outcome: Outcome,
    reports: ReportView[],
    runs: DryRun[],
    write: (report: ReportView) => Promise<unknown>,
  ) => void;
  onClose: () => void;
}

function isFoundPerson({ subject, direction }: ReportView): boolean {
  return subject === 'person' && direction === 'found';
}

/** Asks how one report, or several, ended. It offers the outcomes that the server would take. */
export function ResolveDialog({ reports, onAgree, ...dialog }: ResolveDialogProps): ReactNode {
  const { t } = useTranslation(['decisions', 'app']);
  const { title } = useReportWording();
  const issueText = useIssueText();
  const queries = useQueries({ queries: reports.map(outcomesQuery) });
  const loaded = queries.every(({ data }) => data);
  const error = queries.find((query) => query.error)?.error ?? null;
  const outcomesOf = (report: ReportView): Outcome[] =>
    queries[reports.indexOf(report)]?.data ?? [];
  const offered = [...new Set(reports.flatMap(outcomesOf))];

  const [chosen, setChosen] = useState<Outcome>();
  const [missed, setMissed] = useState(false);
  const [only, second] = reports;
  // Nothing is chosen for a batch, or in place of a happy end that is not on offer.
  const outcome = chosen ?? offered.find((one) => only && !second && one === usualOutcome(only));
  const fitting = reports.filter((report) => outcome && outcomesOf(report).includes(outcome));
  const others = outcome ? reports.filter((report) => !fitting.includes(report)) : [];
  const [destination, setDestination] = useState('');
  const asksWhere = outcome === 'transferred' && fitting.some(isFoundPerson);
  const facility = asksWhere ? destination.trim() : undefined;

  function agree(runs: DryRun[]): void {
    setMissed(true);
    if (!outcome || facility === '') return;
    onAgree(outcome, fitting, runs, (report) =>
      patchReport(report, {
        status: 'resolved',
        outcome,
        ...(isFoundPerson(report) && { facility }),
      }),
    );
  }

  return (
    <DecisionDialog
      {...dialog}
      {...(outcome === 'deceased' && { title: t('death.title'), action: t('death.record') })}
      {...(outcome === 'transferred' && {
        title: t('transfer.title'),
        action: t('transfer.record'),
      })}
      seen={fitting}
      intents={
        outcome ? fitting.map(({ id }) => ({ action: 'resolve', reportId: id, outcome })) : []
      }
      waiting={!loaded}
      onAgree={agree}
    >
      {loaded ? (
        <>
          {reports.map((report) => (
            <HandoverFirst key={report.id} report={report} outcomes={outcomesOf(report)} />
          ))}
          <FieldGroup
            name="outcome"
            label={t('app:actions.outcomeQuestion')}
            error={missed && !outcome ? issueText('required') : undefined}
          >
            {offered.map((option) => (
              <Checkbox
                key={option}
                type="radio"
                name="outcome"
                label={t(`app:outcome.${option}`)}
                checked={option === outcome}
                onChange={() => {
                  setChosen(option);
                  setMissed(false);
                }}
              />
            ))}
          </FieldGroup>
          {asksWhere && (
            <TextField
              name="destination"
              label={t('transfer.where')}
              hint={t('transfer.whereHint')}
              error={missed && !facility ? issueText('required') : undefined}
              autoComplete="off"
              maxLength={200}
              value={destination}
              onChange={({ target }) => setDestination(target.value)}
            />
          )}
          {fitting.some(({ deathUntold }) => deathUntold) && (
            <Notice title={t('death.untold')}>{t('death.already')}</Notice>
          )}
          {others.length > 0 && (
            <Notice tone="warning" title={t('leftOut')}>
              {t('unfitting', { titles: others.map(title).join(', ') })}
            </Notice>
          )}
        </>
      ) : error ? (
        <ErrorNotice error={error} />
      ) : (
        <Loading>
          <Skeleton className="h-32" />
        </Loading>
      )}
    </DecisionDialog>
  );
}
