import { MAX_BATCH } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BatchFailure } from './batch-failure.tsx';
import { OfficeField, ShelfField, useStartingOffice } from './scan-fields.tsx';
import { ScanJob } from './scan-job.tsx';
import { ScanLines } from './scan-lines.tsx';
import { useSaveScans } from './use-save-scans.ts';
import type { Judge } from './use-scan-wording.ts';
import { useScans } from './use-scans.ts';
import { forShelving } from './verdicts.ts';

export function ShelveForm(): ReactNode {
  const { t } = useTranslation('stock');
  const scans = useScans('shelve', useStartingOffice());
  const [checked, setChecked] = useState(false);
  const { officeId, shelf } = scans.fields;
  const judge: Judge = (thing) => forShelving(thing, officeId);
  const taken = scans.scans.filter(({ thing }) => thing && judge(thing).taken);
  const reportIds = taken.flatMap(({ thing }) => thing?.id ?? []);
  const { save, busy, error } = useSaveScans(
    scans,
    () =>
      api('POST /shelvings', { body: { reportIds, officeId, shelf: shelf.trim() || undefined } }),
    ({ items }) => toast(t('shelve.done', { count: items.length })),
  );

  return (
    <div className="space-y-6">
      <ScanJob
        {...{ scans, judge, busy }}
        fields={
          <>
            <OfficeField {...{ scans, checked }} name="officeId" label={t('fields.office')} />
            <ShelfField {...{ scans, officeId }} />
          </>
        }
        action={t('shelve.action', { count: taken.length })}
        max={MAX_BATCH}
        disabled={taken.length === 0}
        failure={<BatchFailure error={error} />}
        onFinish={() => {
          setChecked(true);
          if (officeId) save(taken);
        }}
      />
      <ScanLines {...{ scans, judge, error }} title={t('scan.list')} />
    </div>
  );
}
