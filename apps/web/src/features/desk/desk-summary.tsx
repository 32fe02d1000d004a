import { classes, Section } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useHomeOffice } from '../offices/use-offices.ts';
import { countText } from './count-text.ts';
import { countsQuery } from './queries.ts';
import { QUEUES } from './queues.ts';

/** The way from the dashboard into each queue. The links work even if the counts fail to load. */
export function DeskSummary(): ReactNode {
  const { t } = useTranslation('desk');
  const { data: counts } = useQuery(countsQuery(useHomeOffice()));
  return (
    <Section title={t('title')}>
      <ul className="flex flex-wrap gap-2 dense:gap-3">
        {QUEUES.map((queue) => (
          <li key={queue} className="grow max-lg:basis-36">
            <Link
              to={`/desk/${queue}`}
              className="flex min-h-12 items-center justify-between gap-2 card rounded-xl px-4 font-medium transition hover:border-accent-mist hover:shadow-raised"
            >
              {t(`queues.${queue}`)}{' '}
              <span
                className={classes(
                  'text-xl font-bold',
                  counts?.[queue] ? 'text-accent' : 'text-edge',
                )}
              >
                {counts && countText(counts[queue])}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
