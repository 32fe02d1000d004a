import type { ReportView } from '@reunion/contracts';
import { AUDIENCES, hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Button, ButtonLink, ErrorNotice, Notice, SelectField, toast } from '@reunion/ui';
import { Check, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeReport } from '../reports/queries.ts';
import { movesFrom } from '../reports/status-moves.ts';
import { DeleteDialog } from './deletion.tsx';
import { ResolveDialog } from './resolve-dialog.tsx';

interface ReportActionsProps {
  report: ReportView;
  onDeleted: () => void;
}

export function ReportActions({ report, onDeleted }: ReportActionsProps): ReactNode {
  const { t } = useTranslation(['app', 'standing']);
  const byStaff = hasRole(useViewer().role, 'staff');
  const change = useChangeReport(report.id);
  const [dialog, setDialog] = useState<'resolve' | 'delete'>();
  const closeDialog = (): void => setDialog(undefined);
  const moves = report.canChangeStatus ? movesFrom(report.status, byStaff) : [];
  const confirm = { onSuccess: () => toast(t('actions.saved')) };

  if (report.takenOver) {
    return <Notice title={t('standing:takenOver.title')}>{t('standing:takenOver.text')}</Notice>;
  }
  return (
    <section aria-label={t('actions.title')} className="space-y-4 card p-4 sm:p-6 dense:p-4">
      <div className="flex flex-wrap gap-2 *:grow sm:*:grow-0">
        {moves.map(({ name, icon, to }) => (
          <Button
            key={name}
            variant={name === 'publish' ? 'primary' : 'secondary'}
            icon={icon}
            disabled={change.isPending}
            onClick={() => change.mutate({ status: to }, confirm)}
          >
            {t(`actions.${name}`)}
          </Button>
        ))}
        <ButtonLink variant="secondary" icon={Pencil} to={`/reports/${report.id}/edit`}>
          {t('actions.edit')}
        </ButtonLink>
        {report.canChangeStatus && report.status !== 'resolved' && (
          <Button variant="secondary" icon={Check} onClick={() => setDialog('resolve')}>
            {t('actions.resolve')}
          </Button>
        )}
        <Button variant="quiet" icon={Trash2} onClick={() => setDialog('delete')}>
          {t('actions.delete')}
        </Button>
      </div>
      {byStaff && (
        // Saved by a button: arrow keys pass through options, and must not publish on the way.
        <form
          key={report.audience}
          className="grid max-w-md grid-cols-[1fr_auto] items-end gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            const chosen = new FormData(event.currentTarget).get('audience');
            change.mutate({ audience: AUDIENCES.find((option) => option === chosen) }, confirm);
          }}
        >
          <SelectField name="audience" label={t('actions.audience')} defaultValue={report.audience}>
            {AUDIENCES.map((audience) => (
              <option key={audience} value={audience}>
                {t(`audience.${audience}`)}
              </option>
            ))}
          </SelectField>
          <Button type="submit" variant="secondary" disabled={change.isPending}>
            {t('actions.save')}
          </Button>
        </form>
      )}
      <ErrorNotice error={change.error} />
      {dialog === 'resolve' && <ResolveDialog report={report} onClose={closeDialog} />}
      {dialog === 'delete' && (
        <DeleteDialog id={report.id} onClose={closeDialog} onDeleted={onDeleted} />
      )}
    </section>
  );
}
