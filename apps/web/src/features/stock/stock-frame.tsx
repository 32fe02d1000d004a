import { ButtonLink, PageHeader } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { useSearchWithOffice } from '../offices/office-filter.tsx';
import { officesQuery } from '../offices/use-offices.ts';
import { Loaded } from './loaded.tsx';

/** The address of a stock page, for the office that is in view. */
export function useStockPath(): (page?: string) => string {
  const search = useSearchWithOffice()();
  return (page) => `/admin/stock${page ? `/${page}` : ''}${search && `?${search}`}`;
}

interface StockFrameProps {
  title: string;
  lead?: string;
  /** Beside the title. */
  aside?: ReactNode;
  /** A portal without offices has no such page. */
  needsOffices?: boolean;
  children: ReactNode;
}

/** Shows its page once the offices are known, since every page names them. */
export function StockFrame(props: StockFrameProps): ReactNode {
  const { title, lead, aside, needsOffices, children } = props;
  const { t } = useTranslation(['stock', 'offices']);
  const pathOf = useStockPath();
  return (
    <div className="max-w-4xl">
      <ButtonLink
        to={pathOf()}
        variant="quiet"
        size="small"
        icon={ArrowLeft}
        className="-mt-3 mb-3 -ml-3"
      >
        {t('back')}
      </ButtonLink>
      <PageHeader title={title} lead={lead}>
        {aside}
      </PageHeader>
      <Loaded query={useQuery(officesQuery)}>
        {({ length }) =>
          needsOffices && length === 0 ? <Navigate to="/admin/stock" replace /> : children
        }
      </Loaded>
    </div>
  );
}
