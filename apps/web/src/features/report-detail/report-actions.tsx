import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, Notice, toast } from '@reunion/ui';
import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../decisions/decision.ts';
import { ResolveDialog } from '../decisions/resolve-dialog.tsx';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { useReportChoices } from '../decisions/use-report-choices.ts';
import { isKeptFromPublic, mayBePublished } from '../reports/vocabulary.ts';
import { AudienceForm } from './audience-form.tsx';

interface ReportActionsProps {
  report: ReportView;
  onDeleted: () => void;
}

export default function ReportActions({ report, onDeleted }: ReportActionsProps): ReactNode {
  const { t } = useTranslation(['app', 'standing']);
  const byStaff = hasRole(useViewer().role, 'staff');
  const { publish, hide, reopen, remove } = useReportChoices();
  const { take, busy, notice, dialog } = useDecisions({ onDecided: ({ text }) => toast(text) });
  // The page that takes the report's place tells of it, and so needs no toast.
  const deletion = useDecisions({});
  const [resolving, setResolving] = useState<ReportView>();
  const removal = remove(report);

  function resolve(seen: ReportView, run: () => Promise<unknown>): void {
    setResolving(undefined);
    take({
      label: t('actions.resolve'),
      seen: [seen],
      run,
      verdict: { text: t('actions.saved') },
    });
  }

  const button = (choice: Choice | false): ReactNode =>
    choice && (
      <Button
        variant={choice.primary ? 'primary' : 'secondary'}
        icon={choice.icon}
        aria-disabled={busy}

        onClick={() => take(choice)}
      >
        {choice.label}
      </Button>
    );

  if (report.takenOver) {
    return (
      <Notice title={t('standing:takenOver.title')}>
        <p>{t('standing:takenOver.text')}</p>
        {button(reopen(report))}
        {notice}
      </Notice>
    );
  }
  return (
    <section aria-label={t('actions.title')} className="space-y-4 card p-4 sm:p-6 dense:p-4">
      {notice}
      {deletion.notice}
      <div className="flex flex-wrap gap-2 *:grow sm:*:grow-0">
        {button(publish(report))}
        {button(reopen(report))}
        {button(hide(report))}
        <ButtonLink variant="secondary" icon={Pencil} to={`/reports/${report.id}/edit`}>
          {t('actions.edit')}
        </ButtonLink>
        {report.actions.includes('resolve') && (
          <Button variant="secondary" icon={Check} onClick={() => setResolving(report)}>
            {t('actions.resolve')}
          </Button>
        )}
        {removal && (
          <Button
            variant="quiet"
            icon={removal.icon}
            aria-disabled={deletion.busy}
            onClick={() =>
              deletion.take({ ...removal, run: (answer) => removal.run(answer).then(onDeleted) })
            }
          >
            {removal.label}
          </Button>
        )}
      </div>
      {byStaff && mayBePublished(report) && !isKeptFromPublic(report) && (
        <AudienceForm key={report.audience} report={report} onSave={take} />
      )}
      {dialog}
      {deletion.dialog}
      {resolving && (
        <ResolveDialog
          title={t('actions.resolve')}
          action={t('actions.resolve')}
          reports={[resolving]}
          onAgree={(_outcome, _reports, _runs, write) => resolve(resolving, () => write(resolving))}
          onClose={() => setResolving(undefined)}
        />
      )}
    </section>
  );
}
