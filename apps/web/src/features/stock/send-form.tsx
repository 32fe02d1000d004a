import { MAX_BATCH } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { BatchFailure } from './batch-failure.tsx';
import { NoteField, OfficeField, useStartingOffice } from './scan-fields.tsx';
import { ScanJob } from './scan-job.tsx';
import { ScanLines } from './scan-lines.tsx';
import { useSaveScans } from './use-save-scans.ts';
import type { Judge } from './use-scan-wording.ts';
import { useScans } from './use-scans.ts';
import { forSending } from './verdicts.ts';

export function SendForm(): ReactNode {
  const { t } = useTranslation('stock');
  const navigate = useNavigate();
  const scans = useScans('send', useStartingOffice());
  const [checked, setChecked] = useState(false);
  const { officeId, toOfficeId, carrier } = scans.fields;
  const judge: Judge = (thing) => forSending(thing, officeId);
  const reportIds = scans.things.filter((thing) => judge(thing).taken).map(({ id }) => id);
  const { save, busy, error } = useSaveScans(
    scans,
    (headers) => api('POST /transfers', { headers, body: { reportIds, toOfficeId, carrier } }),
    ({ id }) => navigate(`/admin/stock/transfers/${id}`),
  );

  return (
    <div className="space-y-6">
      <ScanJob
        {...{ scans, judge, busy }}
        fields={
          <>
            <OfficeField {...{ scans, checked }} name="officeId" label={t('fields.from')} />
            <OfficeField
              {...{ scans, checked }}
              name="toOfficeId"
              label={t('fields.to')}
              except={officeId}
            />
            <NoteField scans={scans} name="carrier" label={t('fields.carrier')} />
          </>
        }
        action={t('send.action', { count: reportIds.length })}
        max={MAX_BATCH}
        disabled={reportIds.length === 0}
        failure={<BatchFailure error={error} list="transfers" />}
        onFinish={() => {
          setChecked(true);
          if (officeId && toOfficeId && officeId !== toOfficeId) save(scans.scans);
        }}
      />
      <ScanLines {...{ scans, judge, error }} title={t('scan.list')} here={{ officeId }} />
    </div>
  );
}
