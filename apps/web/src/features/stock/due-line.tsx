import type { ReportView } from '@reunion/contracts';
import { classes, useDateText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

interface DueLineProps {
  report: ReportView;
  name: string;
  /** Empty where the list is of one office, or the portal has none. */
  office: string;
  selected: boolean;
  disabled: boolean;
  refused: boolean;
  onToggle: () => void;
}

export function DueLine(props: DueLineProps): ReactNode {
  const { report, name, office, selected, disabled, refused, onToggle } = props;
  const { t } = useTranslation(['stock', 'custody']);
  const dateText = useDateText('short');
  const { id, reference, occurredOn, dueOn, keptAt, spokenFor, notFound } = report;
  return (
    <li className={classes('flex gap-3 px-4 py-2.5', refused && 'bg-danger-soft')}>
      <input
        type="checkbox"
        aria-label={t('due.select', { reference })}
        className="size-6 shrink-0 dense:size-5"
        checked={selected}
        disabled={disabled}
        onChange={onToggle}
      />
      <div className="min-w-0 flex-1 justify-between gap-x-6 wrap-anywhere lg:flex">
        <div>
          <Link to={`/reports/${id}`} className="link tabular-nums">
            {reference}
          </Link>{' '}
          {name}
          {spokenFor && <p className="text-sm font-medium text-warning">{t('due.spokenFor')}</p>}
          {notFound && (
            <p className="text-sm font-medium text-danger">{t('custody:now.not-found')}</p>
          )}
          {refused && !spokenFor && (
            <p className="text-sm font-medium text-danger">{t('scan.refused')}</p>
          )}
        </div>
        <p className="text-sm text-muted lg:max-w-2/5 lg:shrink-0 lg:text-right">
          <span className="block">{[office, keptAt].filter(Boolean).join(' · ')}</span>
          <span className="inline-block">{t('due.found', { date: dateText(occurredOn) })}</span>
          {' · '}
          <span className="inline-block">
            {t('due.since', { date: dateText(dueOn ?? occurredOn) })}
          </span>
        </p>
      </div>
    </li>
  );
}
