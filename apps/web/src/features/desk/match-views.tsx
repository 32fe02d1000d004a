import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';
import { useSearchWithOffice } from '../offices/office-filter.tsx';

/** A confirmed match is in the queue of handovers. */
export const MATCH_VIEWS = ['suggested', 'rejected'] as const;

export function MatchViews({ shown }: { shown: (typeof MATCH_VIEWS)[number] }): ReactNode {
  const { t } = useTranslation('desk');
  const searchWith = useSearchWithOffice();
  return (
    <nav aria-label={t('views.title')} className="flex flex-wrap items-center gap-1 text-sm">
      {MATCH_VIEWS.map((state) => (
        <Link
          key={state}
          to={{ search: searchWith({ state }) }}
          aria-current={state === shown}
          {...keyProps(state === shown ? undefined : 'v')}
          className="min-h-11 content-center rounded-full px-2.5 font-medium text-muted hover:bg-sand aria-[current=true]:bg-ink aria-[current=true]:text-white dense:min-h-7"
        >
          {t(`views.${state}`)}
        </Link>
      ))}
      <Shortcut>v</Shortcut>
    </nav>
  );
}
