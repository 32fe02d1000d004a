import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Shortcut } from '../casework/shortcut.tsx';
import { useOfficeInView } from '../offices/office-filter.tsx';
import { countsQuery } from './queries.ts';
import { keyOf } from './queues.ts';
import { useShownQueues } from './use-shown-queues.ts';

export function KeyHints(): ReactNode {
  const { t } = useTranslation('desk');
  const keys = useShownQueues(useQuery(countsQuery(useOfficeInView())).data).map(keyOf);
  const [first = '', last = ''] = [keys[0], keys.at(-1)];
  return (
    <p className="flex items-center gap-1.5 text-xs text-muted max-lg:hidden">
      <span className="sr-only">{t('keys.spoken', { first, last })}</span>
      <span aria-hidden className="contents">
        <Shortcut>j</Shortcut> <Shortcut>k</Shortcut> <Shortcut>↓</Shortcut>
        <Shortcut>↑</Shortcut> <span className="mr-2">{t('keys.move')}</span>
        <Shortcut>{t('keys.space')}</Shortcut> <span className="mr-2">{t('keys.scroll')}</span>
        <Shortcut>{`${first}–${last}`}</Shortcut> {t('keys.queue')}
      </span>
    </p>
  );
}
