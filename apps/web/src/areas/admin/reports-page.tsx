import { ButtonLink, EmptyState, PageHeader, SelectField } from '@reunion/ui';
import { Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { ReportTable } from '../../features/report-table/report-table.tsx';
import { FilterBar } from '../../features/reports/filter-bar.tsx';
import { useUrlFilters } from '../../features/reports/url-filters.ts';
import { STATUSES } from '../../features/reports/vocabulary.ts';

export default function AdminReportsPage(): ReactNode {
  const { t } = useTranslation(['admin', 'app']);
  const { filters, setFilter } = useUrlFilters();
  const [params] = useSearchParams();
  const status = STATUSES.find((option) => option === params.get('status'));

  return (
    <>
      <PageHeader title={t('reports.title')}>
        <ButtonLink to="/post" icon={Plus}>
          {t('app:nav.post')}
        </ButtonLink>
      </PageHeader>
      <FilterBar>
        <SelectField
          name="status"
          label={t('reports.columns.status')}
          value={status ?? ''}
          onChange={({ target }) => setFilter('status', target.value)}
        >
          <option value="">{t('app:browse.all')}</option>
          {STATUSES.map((option) => (
            <option key={option} value={option}>
              {t(`app:status.${option}`)}
            </option>
          ))}
        </SelectField>
      </FilterBar>
      <ReportTable
        label={t('reports.title')}
        filters={{ ...filters, status: status ? [status] : STATUSES }}
        empty={
          <EmptyState
            icon={SearchX}
            title={t('app:browse.empty')}
            description={t('reports.emptyHint')}
          />
        }
      />
    </>
  );
}
