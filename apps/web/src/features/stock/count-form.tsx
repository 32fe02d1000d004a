import { MAX_COUNT_SECONDS, MAX_STOCKTAKE } from '@reunion/contracts/limits';
import { api } from '@reunion/plugin-sdk/web';
import { ActionDialog } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useOfficeName } from '../offices/use-offices.ts';
import { BatchFailure } from './batch-failure.tsx';
import type { Scan } from './scan-draft.ts';
import { OfficeField, ShelfField, useStartingOffice } from './scan-fields.tsx';
import { ScanJob } from './scan-job.tsx';
import { ScanLines } from './scan-lines.tsx';
import { useSaveScans } from './use-save-scans.ts';
import type { Judge } from './use-scan-wording.ts';
import { useScans } from './use-scans.ts';
import { forCounting } from './verdicts.ts';

/** A span and not a time, since the phone's clock may be wrong. */
function secondsSince(first: Scan | undefined): number {
  const seconds = first ? Math.ceil((Date.now() - first.at) / 1000) : 0;
  return Math.min(Math.max(seconds, 0), MAX_COUNT_SECONDS);
}

export function CountForm(): ReactNode {
  const { t } = useTranslation('stock');
  const navigate = useNavigate();
  const officeName = useOfficeName();
  const scans = useScans('count', useStartingOffice());
  const [checked, setChecked] = useState(false);
  const [asking, setAsking] = useState(false);
  const { officeId } = scans.fields;
  const shelf = scans.fields.shelf.trim();
  const judge: Judge = (thing) => forCounting(thing, officeId);
  const reportIds = scans.things.filter((thing) => judge(thing).taken).map(({ id }) => id);
  const { save, busy, error } = useSaveScans(
    scans,
    (headers) => {
      const body = { officeId, shelf, reportIds, seconds: secondsSince(scans.scans[0]) };
      return api('POST /stocktakes', { headers, body });
    },
    ({ id }) => navigate(`/admin/stock/stocktakes/${id}`),
  );

  return (
    <div className="space-y-6">
      <ScanJob
        {...{ scans, judge, busy }}
        fields={
          <>
            <OfficeField {...{ scans, checked }} name="officeId" label={t('fields.office')} />
            <ShelfField {...{ scans, officeId }} hint={t('count.shelfHint')} />
          </>
        }
        action={t('count.action')}
        max={MAX_STOCKTAKE}
        disabled={false}
        failure={<BatchFailure error={error} list="stocktakes" />}
        onFinish={() => {
          setChecked(true);
          setAsking(Boolean(officeId));
        }}
      />
      <ScanLines
        {...{ scans, judge, error }}
        title={t('count.list', { total: reportIds.length })}
      />
      {asking && (
        <ActionDialog
          title={t('count.question')}
          action={t('count.action')}
          waiting={scans.waiting > 0}
          onClose={() => setAsking(false)}
          onSubmit={() => {
            setAsking(false);
            save(scans.scans);
          }}
        >
          <p className="font-semibold wrap-anywhere">
            {officeName(officeId)} · {shelf || t('count.wholeOffice')}
          </p>
          <p>
            {t('count.scanned', { count: reportIds.length })} {t('count.means')}
          </p>
        </ActionDialog>
      )}
    </div>
  );
}
