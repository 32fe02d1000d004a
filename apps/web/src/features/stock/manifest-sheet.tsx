import type { LineState, ManifestView, ThingView } from '@reunion/contracts';
import { useTimeText } from '@reunion/plugin-sdk/web';
import { Badge, classes, type Tone } from '@reunion/ui';
import { Square, SquareCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';
import { PrintedList } from './printed-list.tsx';
import { ThingTable } from './thing-table.tsx';
import type { Scans } from './use-scans.ts';
import { useTotalFact } from './use-total-fact.ts';
import { isAwaited } from './verdicts.ts';

const TONES: Record<LineState, Tone> = {
  'in-transit': 'neutral',
  missing: 'danger',
  arrived: 'success',
  elsewhere: 'warning',
  closed: 'neutral',
};

type Line = ManifestView['lines'][number];

interface ManifestSheetProps {
  manifest: ManifestView;
  /** While it is being received. Lines can then be ticked by hand too. */
  scans?: Scans;
}

export function ManifestSheet({ manifest, scans }: ManifestSheetProps): ReactNode {
  const { t } = useTranslation('stock');
  const [officeName, timeText] = [useOfficeName(), useTimeText()];
  const { number, count, lines, clerk, carrier, receivedAt, receivedBy } = manifest;
  const total = useTotalFact(manifest);
  const title = t('transfers.one', { number });
  const scanned = new Set(scans?.things.map(({ id }) => id));
  const isTicked = ({ thing, state }: Line): boolean =>
    isAwaited(state) && scanned.has(thing.containerId ?? thing.id);

  function toggle(thing: ThingView): void {
    if (!scanned.has(thing.id)) scans?.add(thing.reference, thing);
    else scans?.remove(scans.scans.filter((scan) => scan.thing?.id === thing.id));
  }

  function tick(line: Line): ReactNode {
    const { thing, state } = line;
    const Box = state === 'arrived' ? SquareCheck : Square;
    return (
      <>
        <Box className="hidden size-4.5 print:block" strokeWidth={1.5} />
        {scans && isAwaited(state) && !thing.containerId && (
          <input
            type="checkbox"
            aria-label={t('receive.tick', { reference: thing.reference })}
            className="block size-6 print:hidden"
            checked={isTicked(line)}
            onChange={() => toggle(thing)}
          />
        )}
      </>
    );
  }

  const stateOf = (line: Line): ReactNode =>
    isTicked(line) ? (
      <Badge tone="accent">{t('states.ticked')}</Badge>
    ) : (
      // On paper this is where the receiver writes a remark.
      <span className={classes(line.state === 'in-transit' && 'print:hidden')}>
        <Badge tone={TONES[line.state]}>{t(`states.${line.state}`)}</Badge>
      </span>
    );

  return (
    <PrintedList
      title={t('manifest.title', { number })}
      summary={t('things', { count })}
      facts={[
        [t('fields.from'), officeName(manifest.fromOfficeId)],
        [t('fields.to'), officeName(manifest.toOfficeId)],
        [t('fields.carrier'), carrier],
        [t('manifest.sent'), [timeText(manifest.createdAt), clerk].filter(Boolean).join(' · ')],
        [
          t('manifest.received'),
          [receivedAt && timeText(receivedAt), receivedBy].filter(Boolean).join(' · '),
        ],
        total,
      ]}
      signers={[
        [t('sign.sender'), clerk],
        [t('fields.carrier'), carrier],
        [t('sign.receiver'), receivedBy],
      ]}
    >
      <ThingTable
        {...{ title, lines, tick }}
        columns={[{ heading: t('table.state'), cell: stateOf }]}
        standsOut={(line) => line.state === 'missing' && !isTicked(line)}
      />
      {lines.length < count && <p>{t('erased', { count: count - lines.length })}</p>}
    </PrintedList>
  );
}
