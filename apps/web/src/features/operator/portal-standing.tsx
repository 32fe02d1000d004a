import type { TenantView } from '@reunion/contracts';
import { ActionDialog, Button, ErrorNotice, Notice, ProgressBar, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { Pause, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DeleteDialog } from './delete-dialog.tsx';
import { Panel } from './panel.tsx';
import { platformApi, useConsoleWritten } from './queries.ts';

/** Suspends, resumes and deletes. */
export function PortalStanding({ tenant }: { tenant: TenantView }): ReactNode {
  const { id, name, status, usage } = tenant;
  const { t } = useTranslation('operator');
  const written = useConsoleWritten();
  const [asking, setAsking] = useState<'suspend' | 'delete' | null>(null);
  const close = (): void => setAsking(null);
  const change = useMutation({
    mutationFn: (suspended: boolean) =>
      platformApi('PATCH /tenants/:id', { params: { id }, body: { suspended } }),
    async onSuccess(_, suspended) {
      await written();
      toast(t(suspended ? 'standing.isSuspended' : 'standing.isResumed'));
    },
    onSettled: close,
  });
  const stalled = status === 'deleting' && usage.failedJobs > 0;
  const active = status === 'active';

  return (
    <Panel title={t('standing.title')} lead={t(`standing.${status}`)}>
      {status === 'deleting' && !stalled && <ProgressBar label={t('standing.working')} />}
      {stalled && <Notice tone="danger">{t('standing.stalled')}</Notice>}
      <div className="flex flex-wrap gap-3 empty:hidden">
        {status !== 'deleting' && (
          <Button
            variant="secondary"
            icon={active ? Pause : Play}
            busy={change.isPending && !asking}
            onClick={() => (active ? setAsking('suspend') : change.mutate(false))}
          >
            {t(active ? 'standing.suspend' : 'standing.resume')}
          </Button>
        )}
        {(status === 'suspended' || stalled) && (
          <Button variant="danger" icon={Trash2} onClick={() => setAsking('delete')}>
            {t('standing.delete')}
          </Button>
        )}
      </div>
      <ErrorNotice error={change.error} />
      {asking === 'suspend' && (
        <ActionDialog
          destructive
          title={t('standing.suspendQuestion', { name })}
          action={t('standing.suspend')}
          busy={change.isPending}
          onSubmit={() => change.mutate(true)}
          onClose={close}
        >
          <p>{t('standing.suspendWarning')}</p>
        </ActionDialog>
      )}
      {asking === 'delete' && <DeleteDialog tenant={tenant} onClose={close} />}
    </Panel>
  );
}
