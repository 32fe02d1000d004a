import type { ManifestView } from '@reunion/contracts';
import { MAX_BATCH } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog, toast } from '@reunion/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BatchFailure } from './batch-failure.tsx';
import { manifestQuery } from './queries.ts';
import { ShelfField } from './scan-fields.tsx';
import { ScanJob } from './scan-job.tsx';
import { ScanLines } from './scan-lines.tsx';
import { ThingNames } from './thing-names.tsx';
import { useSaveScans } from './use-save-scans.ts';
import type { Judge } from './use-scan-wording.ts';
import type { Scans } from './use-scans.ts';
import { forReceiving, isAwaited } from './verdicts.ts';

interface ReceiveFormProps {
  manifest: ManifestView;
  scans: Scans;
  onReceived: () => void;
}

export function ReceiveForm({ manifest, scans, onReceived }: ReceiveFormProps): ReactNode {
  const { t } = useTranslation('stock');
  const queryClient = useQueryClient();
  const [asking, setAsking] = useState(false);
  const { id, lines, toOfficeId: officeId, receivedAt } = manifest;
  const shelf = scans.fields.shelf.trim() || undefined;
  const states = new Map(lines.map(({ thing, state }) => [thing.id, state]));
  const judge: Judge = (thing) => forReceiving(thing, officeId, states.get(thing.id));
  const reportIds = scans.things.filter((thing) => judge(thing).taken).map((thing) => thing.id);
  const awaited = lines.filter(({ state }) => isAwaited(state)).map(({ thing }) => thing);
  const absent = awaited.filter((thing) => !reportIds.includes(thing.containerId ?? thing.id));
  const arrived = awaited.length - absent.length;

  const { save, busy, error } = useSaveScans(
    scans,
    () => api('POST /transfers/:id/receive', { params: { id }, body: { reportIds, shelf } }),
    (received) => {
      queryClient.setQueryData(manifestQuery(id).queryKey, received);
      toast(t('receive.done'));
      onReceived();
    },
  );
  // A thing that came without being on the manifest stays listed until someone has shelved it.
  const handled = scans.scans.filter(({ thing }) => !thing || !judge(thing).shelvable);
  // As after a save whose answer was lost, or when a colleague was quicker.
  const nothingToSave = receivedAt !== null && arrived === 0;

  function finish(): void {
    if (nothingToSave) {
      scans.remove(handled);
      onReceived();
    } else if (absent.length > 0) setAsking(true);
    else save(handled);
  }

  return (
    <>
      <ScanJob
        {...{ scans, judge, busy }}
        fields={<ShelfField {...{ scans, officeId }} />}
        action={
          nothingToSave
            ? t('receive.leave')
            : t('receive.action', { arrived, total: awaited.length })
        }
        max={MAX_BATCH}
        disabled={nothingToSave && scans.scans.length > 0 && handled.length === 0}
        failure={!nothingToSave && <BatchFailure error={error} />}
        onFinish={finish}
      />
      <ScanLines
        {...{ scans, judge, error }}
        title={t('receive.others')}
        lines={scans.scans.filter(({ thing }) => !thing || !judge(thing).taken)}
        here={{ officeId, shelf }}
      />
      {asking && (
        <ActionDialog
          title={t(receivedAt ? 'receive.stillMissing' : 'receive.willBeMissing', {
            count: absent.length,
          })}
          action={t('receive.confirm')}
          cancelLabel={t('receive.keepScanning')}
          waiting={scans.waiting > 0}
          onClose={() => setAsking(false)}
          onSubmit={() => {
            setAsking(false);
            save(handled);
          }}
        >
          <ThingNames things={absent} />
          <p>{t('receive.later')}</p>
        </ActionDialog>
      )}
    </>
  );
}
