import { Button, ConfirmButton, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Scanner } from './scanner.tsx';
import type { Judge } from './use-scan-wording.ts';
import type { Scans } from './use-scans.ts';

interface ScanJobProps {
  scans: Scans;
  judge: Judge;
  fields: ReactNode;
  /** The label of the button that ends the job. */
  action: string;
  /** How many things the job takes at once. */
  max: number;
  disabled: boolean;
  busy: boolean;
  onFinish: () => void;
  failure: ReactNode;
}

/** The card in which things are shelved, sent, received or counted. */
export function ScanJob(props: ScanJobProps): ReactNode {
  const { scans, judge, fields, action, max, disabled, busy, onFinish, failure } = props;
  const { t } = useTranslation('stock');
  const tooMany = scans.things.filter((thing) => judge(thing).taken).length > max;
  return (
    <div className="space-y-4 card p-4 dense:rounded-xl">
      <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">{fields}</div>
      <Scanner scans={scans} judge={judge} />
      {tooMany && <Notice tone="danger">{t('scan.tooMany', { max })}</Notice>}
      {failure}
      <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line pt-4">
        <Button
          className="max-sm:w-full"
          busy={busy}
          disabled={disabled || tooMany || scans.waiting > 0}
          onClick={onFinish}
        >
          {action}
        </Button>
        {scans.scans.length > 0 && (
          <ConfirmButton
            label={t('scan.clear')}
            question={t('scan.clearQuestion')}
            done={t('scan.cleared')}
            run={async () => scans.remove(scans.scans)}
          >
            <p>{t('scan.clearMeans')}</p>
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}
