import { classes, Section } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useHomeOffice } from '../offices/use-offices.ts';
import { countText } from './count-text.ts';
import { countsQuery } from './queries.ts';
import { useShownQueues } from './use-shown-queues.ts';

interface TileProps {
  to: string;
  label: string;
  count: number | undefined;
  pressing?: boolean;
}

function Tile({ to, label, count, pressing }: TileProps): ReactNode {
  const ink = pressing ? 'text-danger' : 'text-accent';
  return (
    <li className="grow basis-36">
      <Link
        to={to}
        className="flex h-full min-h-12 items-center justify-between gap-2 card rounded-xl px-4 font-medium transition hover:border-accent-mist hover:shadow-raised"
      >
        {label}{' '}
        <span className={classes('text-xl font-bold', count ? ink : 'text-edge')}>
          {count !== undefined && countText(count)}
        </span>
      </Link>
    </li>
  );
}

/** The way from the dashboard into each queue. The links work even if the counts fail to load. */
export function DeskSummary(): ReactNode {
  const { t } = useTranslation('desk');
  const { data: counts } = useQuery(countsQuery(useHomeOffice()));
  const queues = useShownQueues(counts);
  return (
    <Section title={t('title')}>
      <ul className="flex flex-wrap gap-2 dense:gap-3">
        {queues.map((queue) => (
          <Tile
            key={queue}
            to={`/desk/${queue}`}
            label={t(`queues.${queue}`)}
            count={counts?.[queue]}
            pressing={queue === 'urgent'}
          />
        ))}
        {Boolean(counts?.overdue) && (
          <Tile
            to="/admin/cases?view=overdue"
            label={t('overdue')}
            count={counts?.overdue}
            pressing
          />
        )}
      </ul>
    </Section>
  );
}
