import type { ManifestView } from '@reunion/contracts';
import { Button, Notice } from '@reunion/ui';
import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useOfficeName } from '../offices/use-offices.ts';
import { ManifestSheet } from './manifest-sheet.tsx';
import { PrintButton } from './printed-list.tsx';
import { ReceiveForm } from './receive-form.tsx';
import { ThingNames } from './thing-names.tsx';
import { useScans } from './use-scans.ts';

export function Transfer({ manifest }: { manifest: ManifestView }): ReactNode {
  const { t } = useTranslation('stock');
  const officeName = useOfficeName();
  const [params, setParams] = useSearchParams();
  const scans = useScans(`receive:${manifest.id}`);
  const { outstanding, receivedAt, lines } = manifest;
  const receiving = scans.scans.length > 0 || (params.has('receive') && outstanding > 0);
  const missing = lines.filter(({ state }) => state === 'missing');

  return (
    <div className="space-y-5">
      {missing.length > 0 && (
        <Notice tone="danger" title={t('missing', { count: missing.length })}>
          <ThingNames things={missing.map(({ thing }) => thing)} />
        </Notice>
      )}
      {receivedAt && lines.every(({ state }) => state === 'arrived') && (
        <Notice tone="success">{t('manifest.complete')}</Notice>
      )}
      {receiving ? (
        <>
          <p className="font-semibold">
            {t('receive.at', { office: officeName(manifest.toOfficeId) })}
          </p>
          <ReceiveForm
            {...{ manifest, scans }}
            onReceived={() => setParams({}, { replace: true })}
          />
        </>
      ) : (
        <div className="grid gap-2 sm:flex">
          <PrintButton>{t('manifest.print')}</PrintButton>
          {outstanding > 0 && (
            <Button
              variant="secondary"
              icon={PackageCheck}
              onClick={() => setParams({ receive: '' }, { replace: true })}
            >
              {t(receivedAt ? 'receive.late' : 'receive.start')}
            </Button>
          )}
        </div>
      )}
      <ManifestSheet manifest={manifest} scans={receiving ? scans : undefined} />
    </div>
  );
}
