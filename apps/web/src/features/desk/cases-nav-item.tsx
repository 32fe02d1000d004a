import { NavItem } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHomeOffice } from '../offices/use-offices.ts';
import { countText } from './count-text.ts';
import { countsQuery } from './queries.ts';

export function CasesNavItem(): ReactNode {
  const { t } = useTranslation('admin');
  const overdue = useQuery(countsQuery(useHomeOffice())).data?.overdue;
  return (
    <NavItem to="/admin/cases" icon={FolderOpen}>
      {overdue ? t('nav.casesOverdue', { number: countText(overdue) }) : t('nav.cases')}
    </NavItem>
  );
}
