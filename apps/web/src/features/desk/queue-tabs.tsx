import { Badge, classes, type Tone } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { keyProps } from '../casework/shortcut.tsx';
import { useOfficeInView, useSearchWithOffice } from '../offices/office-filter.tsx';
import { countText } from './count-text.ts';
import { countsQuery } from './queries.ts';
import { keyOf, type QueueName, WORK_QUEUES } from './queues.ts';
import { TAB, TABS } from './tab-classes.ts';
import { useShownQueues } from './use-shown-queues.ts';

function toneOf(queue: QueueName): Tone {
  if (queue === 'urgent') return 'danger';
  return WORK_QUEUES.includes(queue) ? 'warning' : 'neutral';
}

export function QueueTabs(): ReactNode {
  const { t } = useTranslation('desk');
  const { data: counts } = useQuery(countsQuery(useOfficeInView()));
  const queues = useShownQueues(counts);
  const search = useSearchWithOffice()();
  return (
    <nav aria-label={t('queues.title')} className={classes(TABS, 'max-sm:*:basis-1/4')}>
      {queues.map((queue) => (
        <NavLink
          key={queue}
          to={{ pathname: `/desk/${queue}`, search }}
          {...keyProps(keyOf(queue))}
          className={TAB}
        >
          {t(`queues.${queue}`)}{' '}
          {counts && counts[queue] > 0 && (
            <Badge tone={toneOf(queue)}>{countText(counts[queue])}</Badge>
          )}
        </NavLink>
      ))}
    </nav>
  );
}
