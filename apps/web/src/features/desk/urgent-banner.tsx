import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useHomeOffice } from '../offices/use-offices.ts';
import { countText } from './count-text.ts';
import { countsQuery } from './queries.ts';

function useUntakenCount(): number {
  return useQuery(countsQuery(useHomeOffice())).data?.urgent ?? 0;
}

/** Heads the dashboard for as long as an urgent case has not been taken. */
export function UrgentBanner(): ReactNode {
  const { t } = useTranslation('admin');
  const count = useUntakenCount();
  if (count === 0) return null;
  return (
    <Link
      to="/desk/urgent"
      className="flex items-center gap-3 rounded-xl bg-danger p-4 text-lg font-semibold text-white hover:brightness-90"
    >
      <Siren className="size-6 shrink-0" />
      <span className="flex-1">{t('untaken', { count, number: countText(count) })}</span>
      <ChevronRight className="size-5 shrink-0" />
    </Link>
  );
}

/** Heads the menu for as long. */
export function UrgentNavItem(): ReactNode {
  const { t } = useTranslation('admin');
  const count = useUntakenCount();
  if (count === 0) return null;
  return (
    <li className="pb-1">
      <Link
        to="/desk/urgent"
        className="flex min-h-12 items-center gap-3 rounded-xl bg-danger px-3 font-semibold text-white hover:brightness-90 lg:gap-2.5 dense:min-h-9 dense:rounded-lg dense:px-2.5 dense:leading-4"
      >
        <Siren className="size-5 shrink-0 dense:size-4" />
        {t('nav.untaken', { number: countText(count) })}
      </Link>
    </li>
  );
}
