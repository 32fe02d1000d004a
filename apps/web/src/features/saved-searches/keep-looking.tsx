import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportFilters } from '../reports/queries.ts';
import { SaveSearch } from './save-search.tsx';

/** The two ways on from a search that found nothing. */
export function KeepLooking({ filters }: { filters: ReportFilters }): ReactNode {
  const { t } = useTranslation('search');
  const { subjects } = usePortal();
  // Whoever looks only among losses has found something.
  const direction = filters.direction === 'lost' ? 'found' : 'lost';
  return (
    <>
      <SaveSearch key={JSON.stringify(filters)} filters={filters} leads />
      {subjects.length > 0 && (
        <ButtonLink to={`/post?direction=${direction}`} variant="secondary" icon={Megaphone}>
          {t(`results.report.${direction}`)}
        </ButtonLink>
      )}
    </>
  );
}
