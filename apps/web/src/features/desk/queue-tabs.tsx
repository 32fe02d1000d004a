import { Badge } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { keyProps } from '../casework/shortcut.tsx';
import { useOfficeInView, useSearchWithOffice } from '../offices/office-filter.tsx';
import { countText } from './count-text.ts';
import { countsQuery } from './queries.ts';
import { QUEUES, WORK_QUEUES } from './queues.ts';

export function QueueTabs(): ReactNode {
  const { t } = useTranslation('desk');
  const { data: counts } = useQuery(countsQuery(useOfficeInView()));
  const search = useSearchWithOffice()();
  return (
    <nav
      aria-label={t('queues.title')}
      className="mb-2 flex flex-wrap border-line max-sm:gap-1 sm:border-b"
    >
      {QUEUES.map((queue, position) => (
        <NavLink
          key={queue}
          to={{ pathname: `/desk/${queue}`, search }}
          {...keyProps(String(position + 1))}
          className="-mb-px flex min-h-11 items-center gap-1.5 border-line px-2 max-sm:grow max-sm:justify-center max-sm:rounded-xl max-sm:border max-sm:aria-[current=page]:bg-white sm:border-b-2 sm:not-aria-[current=page]:border-transparent font-medium text-muted hover:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink max-sm:text-sm sm:px-3 dense:min-h-9"
        >
          {t(`queues.${queue}`)}{' '}
          {counts && counts[queue] > 0 && (
            <Badge tone={WORK_QUEUES.includes(queue) ? 'warning' : 'neutral'}>
              {countText(counts[queue])}
            </Badge>
          )}
        </NavLink>
      ))}
    </nav>
  );
}
