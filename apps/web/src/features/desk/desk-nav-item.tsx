import { NavItem } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { ClipboardCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import { useHomeOffice } from '../offices/use-offices.ts';
import { countText } from './count-text.ts';
import { countsQuery } from './queries.ts';
import { WORK_QUEUES } from './queues.ts';

export function DeskNavItem(): ReactNode {
  const { t } = useTranslation('admin');
  const { data: counts } = useQuery(countsQuery(useHomeOffice()));
  const waiting = WORK_QUEUES.map((queue) => counts?.[queue] ?? 0);
  // Pointing at the open queue keeps the entry marked in all of them.
  const to = useMatch('/desk/*')?.pathname ?? '/desk';
  return (
    <NavItem to={to} icon={ClipboardCheck}>
      {waiting.some(Boolean) ? `${t('nav.desk')} (${countText(...waiting)})` : t('nav.desk')}
    </NavItem>
  );
}
