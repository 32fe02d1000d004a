import type { ConsequencesView, ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import {
  Button,
  classes,
  Loading,
  Notice,
  Skeleton,
  useErrorText,
  useReportWording,
} from '@reunion/ui';
import { Bell, FileText, KeyRound, Link2, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DryRuns } from './use-dry-runs.ts';
import { useSentences } from './use-sentences.ts';

/** What could send someone on a wasted journey comes first. */
const PARTS = [
  ['claims', KeyRound],
  ['reports', FileText],
  ['matches', Link2],
  ['told', Bell],
] as const;

/** On a phone, a dialog's fields may push the warning out of sight. */
function reveal(warning: HTMLElement | null): void {
  warning?.scrollIntoView({ block: 'nearest' });
}

interface ConsequencesProps {
  dryRuns: DryRuns;
  /** The reports on screen. In a batch, one for each dry run. */
  seen: ReportView[];
}

function Sentences({ dryRuns: { runs }, seen }: ConsequencesProps): ReactNode {
  const { t } = useTranslation('decisions');
  const byStaff = hasRole(useViewer().role, 'staff');
  const views = runs.flatMap(({ consequences }) => consequences ?? []);
  // The title of a batch says what becomes of its own rows. A death closes only some of them.
  const rows = new Set(runs.length > 1 ? seen.map(({ id }) => id) : []);
  const together: ConsequencesView = {
    reports: views
      .flatMap(({ reports }) => reports)
      .filter(({ report, outcome }) => outcome === 'deceased' || !rows.has(report.id)),
    claims: views.flatMap(({ claims }) => claims),
    matches: views.flatMap(({ matches }) => matches),
    told: views.flatMap(({ told }) => told),
  };
  const sentences = useSentences(together, seen);
  // Others are not shown everyone who hears.
  if (byStaff && sentences.told.length === 0) sentences.told.push(t('told.nobody'));
  if (views.length === 0) return null;

  return (
    <ul aria-label={t('title')} className="space-y-2.5 rounded-xl bg-paper p-3.5 empty:hidden">
      {PARTS.flatMap(([part, Icon]) =>
        sentences[part].map((sentence, position) => (
          <li
            key={part + position}
            ref={part === 'claims' && position === 0 ? reveal : undefined}
            className={classes('flex gap-2.5', part === 'claims' && 'font-semibold')}
          >
            <Icon
              className={classes(
                'mt-[0.2em] size-[1.1em] shrink-0',
                part === 'claims' ? 'text-warning' : 'text-muted',
              )}
            />
            <span className="min-w-0 wrap-anywhere">{sentence}</span>
          </li>
        )),
      )}
    </ul>
  );
}

function Refusals({ dryRuns: { runs }, seen }: ConsequencesProps): ReactNode {
  const { t } = useTranslation('decisions');
  const { title } = useReportWording();
  const errorText = useErrorText();
  if (!runs.some(({ refusal }) => refusal)) return null;

  const isBatch = runs.length > 1;
  return (
    <Notice tone="warning" title={t(isBatch ? 'leftOut' : 'refused')}>
      {runs.map(({ refusal }, position) => {
        const row = isBatch && seen[position];
        return (
          refusal && (
            <p key={position}>
              {row && <span className="block font-medium">{title(row)}</span>} {errorText(refusal)}
            </p>
          )
        );
      })}
    </Notice>
  );
}

/** What a decision would bring about, as the server found by trying it, or why it would be refused. */
export function Consequences(props: ConsequencesProps): ReactNode {
  const { t } = useTranslation(['decisions', 'ui']);
  const errorText = useErrorText();
  const { pending, failure, retry } = props.dryRuns;

  if (failure) {
    return (
      <Notice tone="danger" title={t('failed')}>
        <p>{errorText(failure)}</p>
        <Button variant="secondary" size="small" icon={RotateCcw} onClick={retry}>
          {t('ui:tryAgain')}
        </Button>
      </Notice>
    );
  }
  return (
    <div aria-live="polite" className="space-y-3 pb-2 empty:hidden">
      {pending ? (
        <Loading>
          <Skeleton className="h-24" />
        </Loading>
      ) : (
        <>
          <Sentences {...props} />
          <Refusals {...props} />
        </>
      )}
    </div>
  );
}
