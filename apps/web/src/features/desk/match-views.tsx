import type { MatchState } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { keyProps, Shortcut } from '../casework/shortcut.tsx';

export function MatchViews({
  states,
  shown,
}: {
  states: MatchState[];
  shown: MatchState;
}): ReactNode {
  const { t } = useTranslation('desk');
  const next = states[(states.indexOf(shown) + 1) % states.length];
  return (
    <nav aria-label={t('views.title')} className="flex flex-wrap items-center gap-1 text-sm">
      {states.map((state) => (
        <Link
          key={state}
          to={`?state=${state}`}
          aria-current={state === shown}
          {...keyProps(state === next ? 'v' : undefined)}
          className="min-h-11 content-center rounded-full px-2.5 font-medium text-muted hover:bg-sand aria-[current=true]:bg-ink aria-[current=true]:text-white dense:min-h-7"
        >
          {t(`views.${state}`)}
        </Link>
      ))}
      <Shortcut>v</Shortcut>
    </nav>
  );
}
