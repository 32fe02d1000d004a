import type { ReportView } from '@reunion/contracts';
import { Dialog, EmptyState, Notice, useErrorText, useReportWording } from '@reunion/ui';
import {
  DataTable,
  RowButton,
  TableLoading,
  useRowDeletion,
  useTableUrlState,
} from '@reunion/ui/table';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CheckCheck, Inbox, Pencil, SearchX } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportLinks } from '../imports/export-links.tsx';
import { reportPageQuery } from '../reports/queries.ts';
import { handoverRemedy } from './handover-remedy.tsx';
import { ReportLink } from './report-cells.tsx';
import { useReportColumns } from './report-columns.tsx';
import { homeOf, type ReportScreen } from './screens.ts';
import { StatusButtons } from './status-buttons.tsx';
import { useReportFilters } from './use-report-filters.tsx';
import { useReportWrites } from './use-report-writes.ts';
import { useStatusActions } from './use-status-actions.ts';

const ReportEditor = lazy(() => import('./report-editor.tsx'));

export function ReportTable({ screen }: { screen: ReportScreen }): ReactNode {
  const { t } = useTranslation(['admin', 'ui']);
  const { title } = useReportWording();
  const errorText = useErrorText();
  const columns = useReportColumns(screen);
  const urlState = useTableUrlState(columns);
  const { filters, controls, narrowed } = useReportFilters(screen, urlState);
  const list = useQuery({
    ...reportPageQuery(filters, urlState.query.cursor),
    placeholderData: keepPreviousData,
  });
  const { remove, refresh } = useReportWrites();
  const statusActions = useStatusActions();
  const [edited, setEdited] = useState<ReportView | null>(null);
  const [notice, setNotice] = useState<ReactNode>(null);

  function succeed(report: ReportView, what: 'updated' | 'deleted'): void {
    setNotice(<Notice tone="success">{t(`screens.${homeOf(report)}.${what}`)}</Notice>);
    refresh();
  }

  function fail(report: ReportView, what: 'updateFailed' | 'deleteFailed', error: Error): void {
    const home = homeOf(report);
    const reason = errorText(error);
    const named = home === 'lostPersons' && what === 'deleteFailed';
    setNotice(
      <Notice tone="danger" title={t(`screens.${home}.${what}`)}>
        <p>{named ? t('screens.lostPersons.deleteError', { message: reason }) : reason}</p>
        {handoverRemedy({ row: report, error })}
      </Notice>,
    );
  }

  const deletion = useRowDeletion<ReportView>({
    nameOf: title,
    warning: t('reports.deleteWarning'),
    remove,
    onDeleted: (report) => succeed(report, 'deleted'),
    onFailed: (error, report) => fail(report, 'deleteFailed', error),
  });

  const actions = (report: ReportView): ReactNode => (
    <>
      <StatusButtons report={report} onFailed={(error) => fail(report, 'updateFailed', error)} />
      <RowButton
        data-key="e"
        icon={Pencil}
        label={t(screen === 'lostPersons' ? 'reports.update' : 'reports.edit')}
        rowName={title(report)}
        aria-expanded={edited?.id === report.id}
        onClick={() => setEdited(edited?.id === report.id ? null : report)}
      />
      {deletion.button(report)}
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
            succeed(edited, 'updated');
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
        bulkActions={[...statusActions, deletion.inBulk]}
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
              title={t(`screens.${screen}.empty`)}
              description={t(narrowed ? 'table.narrowedHint' : 'reports.emptyHint')}
            />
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
      {deletion.dialog}
      {notice && (
        <Dialog title={t('ui:notification')} onClose={() => setNotice(null)}>
          {notice}
        </Dialog>
      )}
    </>
  );
}
