import type { ReportView } from '@reunion/contracts';
import {
  Button,
  Dialog,
  EmptyState,
  Notice,
  toast,
  useErrorText,
  useReportWording,
} from '@reunion/ui';
import { DataTable, RowButton, TableLoading, useTableUrlState } from '@reunion/ui/table';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CheckCheck, Inbox, Pencil, SearchX } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Decision } from '../decisions/decision.ts';
import { OutdatedNotice } from '../decisions/outdated-notice.tsx';
import { useCaseChanged } from '../decisions/queries.ts';
import { useDecisions } from '../decisions/use-decisions.tsx';
import { useReportChoices } from '../decisions/use-report-choices.ts';
import { ExportLinks } from '../imports/export-links.tsx';
import { ALL_OFFICES } from '../offices/office-filter.tsx';
import { Slot } from '../plugins/slot.tsx';
import { reportPageQuery } from '../reports/queries.ts';
import { DeletedNotice } from './deleted-notice.tsx';
import { ReportLink } from './report-cells.tsx';
import { useReportColumns } from './report-columns.tsx';
import { homeOf, type ReportScreen } from './screens.ts';
import { StatusButtons } from './status-buttons.tsx';
import { useBulkActions } from './use-bulk-actions.tsx';
import { useReportFilters } from './use-report-filters.tsx';

const ReportEditor = lazy(() => import('./report-editor.tsx'));

export function ReportTable({ screen }: { screen: ReportScreen }): ReactNode {
  const { t } = useTranslation(['admin', 'ui', 'offices']);
  const { title } = useReportWording();
  const errorText = useErrorText();
  const columns = useReportColumns(screen);
  const urlState = useTableUrlState(columns);
  const { filters, controls, narrowed } = useReportFilters(screen, urlState);
  const atOneOffice = Boolean(filters.office ?? filters.desk);
  const list = useQuery({
    // Rows are acted on in bulk and exported, so each must have every word.
    ...reportPageQuery({ ...filters, near: 'false' }, urlState.query.cursor),
    placeholderData: keepPreviousData,
  });
  const changed = useCaseChanged();
  const refresh = (): void => void changed();
  const { remove } = useReportChoices();
  const bulkActions = useBulkActions();
  const [edited, setEdited] = useState<ReportView | null>(null);
  const [notice, setNotice] = useState<ReactNode>(null);

  const succeed = (text: string): void => setNotice(<Notice tone="success">{text}</Notice>);

  function fail(report: ReportView, what: 'updateFailed' | 'deleteFailed', error: Error): void {
    const home = homeOf(report);
    const reason = errorText(error);
    const named = home === 'lostPersons' && what === 'deleteFailed';
    setNotice(
      <Notice tone="danger" title={t(`screens.${home}.${what}`)}>
        <p>{named ? t('screens.lostPersons.deleteError', { message: reason }) : reason}</p>
      </Notice>,
    );
  }

  function onOutdated(seen: ReportView[]): void {
    const plain = <Notice tone="warning">{t('ui:problems.changed_meanwhile')}</Notice>;
    setNotice(<OutdatedNotice seen={seen} otherwise={plain} />);
  }

  const failed =
    (what: 'updateFailed' | 'deleteFailed') =>
    (error: Error, { seen: [report] }: Decision): void =>
      report && fail(report, what, error);
  const status = useDecisions({
    onDecided: ({ text }) => toast(text),
    onOutdated,
    onFailed: failed('updateFailed'),
  });
  const deletion = useDecisions({
    onDecided: ({ text }, { seen: [report] }) =>
      report &&
      setNotice(<DeletedNotice report={report} text={text} onRestored={() => setNotice(null)} />),
    onOutdated,
    onFailed: failed('deleteFailed'),
  });

  function deleteButton(report: ReportView): ReactNode {
    const removal = remove(report);
    const verdict = { text: t(`screens.${homeOf(report)}.deleted`) };
    return (
      removal && (
        <RowButton
          data-key="Delete"
          icon={removal.icon}
          aria-disabled={deletion.busy}
          label={removal.label}
          rowName={title(report)}
          onClick={() => deletion.take({ ...removal, verdict })}
        />
      )
    );
  }

  const actions = (report: ReportView): ReactNode => (
    <>
      <StatusButtons report={report} busy={status.busy} onPress={status.take} />
      <RowButton
        data-key="e"
        icon={Pencil}
        label={t(screen === 'lostPersons' ? 'reports.update' : 'reports.edit')}
        rowName={title(report)}
        aria-expanded={edited?.id === report.id}
        onClick={() => setEdited(edited?.id === report.id ? null : report)}
      />
      {deleteButton(report)}
    </>
  );

  const editor = edited && {
    rowId: edited.id,
    form: (
      <Suspense fallback={<TableLoading />}>
        <ReportEditor
          report={edited}
          onSaved={() => {
            setEdited(null);
            succeed(t(`screens.${homeOf(edited)}.updated`));
            refresh();
          }}
          onFailed={(error) => fail(edited, 'updateFailed', error)}
          onCancel={() => setEdited(null)}
        />
      </Suspense>
    ),
  };

  return (
    <>
      <DataTable
        editable
        label={t(`screens.${screen}.title`)}
        urlState={urlState}
        list={list}
        view={{
          columns,
          nameOf: title,
          cardTitle: (report) => <ReportLink report={report} />,
          actions,
          editor: editor ?? undefined,
        }}
        cards={screen === 'lostPersons'}
        bare={screen === 'review'}
        filters={controls}
        bulkActions={bulkActions}
        bulkExtras={(reports) => <Slot name="reports.selection" reports={reports} />}
        onBulkDone={refresh}
        empty={
          screen === 'review' ? (
            <EmptyState
              icon={CheckCheck}
              title={t('screens.review.empty')}
              description={t('screens.review.emptyHint')}
            />
          ) : (
            <EmptyState
              icon={narrowed ? SearchX : Inbox}
              title={t(atOneOffice ? 'offices:nothingHere' : `screens.${screen}.empty`)}
              description={t(narrowed ? 'table.narrowedHint' : 'reports.emptyHint')}
            >
              {atOneOffice && (
                <Button
                  variant="secondary"
                  onClick={() => urlState.change({ office: ALL_OFFICES })}
                >
                  {t('offices:lookEverywhere')}
                </Button>
              )}
            </EmptyState>
          )
        }
        failure={(reason) => ({
          title: t(reason ? 'ui:fetchFailed' : 'table.malformed'),
          description: reason,
        })}
      />
      {screen !== 'review' && Boolean(list.data?.items?.length) && (
        <div className="mt-3">
          <ExportLinks filters={filters} />
        </div>
      )}
      {status.dialog}
      {deletion.dialog}
      {notice && (
        <Dialog title={t('ui:notification')} onClose={() => setNotice(null)}>
          {notice}
        </Dialog>
      )}
    </>
  );
}
