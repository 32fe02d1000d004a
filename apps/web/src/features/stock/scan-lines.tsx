import type { ThingView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { Badge, Button, classes, IconButton, Section, toast } from '@reunion/ui';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCaseChanged } from '../decisions/queries.ts';
import { BatchFailure } from './batch-failure.tsx';
import { refusedIds } from './refused.ts';
import type { Scan } from './scan-draft.ts';
import { type Judge, useScanWording } from './use-scan-wording.ts';
import type { Scans } from './use-scans.ts';

/** A count can have thousands of lines, and a cheap phone draws them all at each scan. */
const SHOWN = 50;
const INKS = { success: '', warning: 'text-warning', danger: 'text-danger' };

interface ScanLinesProps {
  title: string;
  scans: Scans;
  /** Defaults to all of them. */
  lines?: Scan[];
  judge: Judge;
  /** The lines that it names are marked. */
  error: Error | null;
  /** Where "Shelve here" puts a thing. */
  here?: { officeId: string; shelf?: string };
}

/** Newest first. A line that needs a look is always shown. */
export function ScanLines(props: ScanLinesProps): ReactNode {
  const { title, scans, lines = scans.scans, judge, error, here } = props;
  const { t } = useTranslation('stock');
  const wordingOf = useScanWording(judge);
  const changed = useCaseChanged();
  const [showsAll, setShowsAll] = useState(false);
  const shelving = useMutation({
    mutationFn: ({ thing, ...spot }: { thing: ThingView; officeId: string; shelf?: string }) =>
      api('POST /shelvings', { body: { reportIds: [thing.id], ...spot } }),
    onSuccess({ items }) {
      scans.refresh(items);
      toast(t('shelve.done', { count: items.length }));
      void changed();
    },
  });
  if (lines.length === 0) return null;

  const refused = refusedIds(error);
  const isPlain = ({ thing }: Scan): boolean =>
    Boolean(thing && !refused.has(thing.id) && !judge(thing).remark);
  const shown = lines.toReversed().filter((scan, at) => showsAll || at < SHOWN || !isPlain(scan));

  function line(scan: Scan): ReactNode {
    const { key, thing } = scan;
    const { label, name, remark, tone } = wordingOf(scan);
    return (
      <li key={key} className="flex items-center gap-2 pl-4">
        <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-3 gap-y-1 py-2">
          <div className="min-w-0 wrap-anywhere">
            <span className="font-semibold tabular-nums">{label}</span> {name}{' '}
            {thing && refused.has(thing.id) && <Badge tone="danger">{t('scan.refused')}</Badge>}
            {remark && <p className={classes('text-sm font-medium', INKS[tone])}>{remark}</p>}
          </div>
          {here && thing && judge(thing).shelvable && (
            <Button
              variant="secondary"
              size="small"
              aria-label={`${t('scan.shelveHere')}: ${label}`}
              busy={shelving.isPending && shelving.variables.thing.id === thing.id}
              onClick={() => shelving.mutate({ thing, ...here })}
            >
              {t('scan.shelveHere')}
            </Button>
          )}
        </div>
        <IconButton
          icon={X}
          label={t('scan.remove', { label })}
          onClick={() => scans.remove([scan])}
        />
      </li>
    );
  }

  return (
    <Section title={title}>
      <div className="space-y-3">
        <BatchFailure error={shelving.error} />
        <ul className="divide-y divide-line card dense:rounded-xl">{shown.map(line)}</ul>
        {shown.length < lines.length && (
          <Button variant="secondary" onClick={() => setShowsAll(true)}>
            {t('scan.showAll', { total: lines.length })}
          </Button>
        )}
      </div>
    </Section>
  );
}
