import { NavItem } from '@reunion/ui';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { officesQuery } from '../offices/use-offices.ts';
import { disposalsQuery, stockQuery } from './queries.ts';

/** A portal with one desk gets it once something is due, and keeps it for its disposal lists. */
export function StockNavItem(): ReactNode {
  const { t } = useTranslation('admin');
  const offices = useQuery(officesQuery).data?.length;
  const due = useQuery({ ...stockQuery(), enabled: offices === 0 }).data?.due;
  const disposals = useInfiniteQuery({ ...disposalsQuery(), enabled: offices === 0 && due === 0 });
  if (!offices && !due && !disposals.data?.pages[0]?.items.length) return null;
  return (
    <NavItem to="/admin/stock" icon={Warehouse} nested>
      {t('nav.stock')}
    </NavItem>
  );
}
