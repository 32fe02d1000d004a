import { ButtonLink, EmptyState, PageHeader } from '@reunion/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterBar } from '../../features/reports/filter-bar.tsx';
import { REPORT_PRESETS } from '../../features/reports/presets.ts';
import { ReportFeed } from '../../features/reports/report-feed.tsx';
import { useUrlFilters } from '../../features/reports/url-filters.ts';
import { LISTED_STATUSES } from '../../features/reports/vocabulary.ts';
import { Section } from '../../features/shell/section.tsx';

export default function ReportsPage(): ReactNode {
  const { t } = useTranslation();
  const { filters } = useUrlFilters();
  const preset = REPORT_PRESETS.find(
    ({ category, direction }) => category === filters.category && direction === filters.direction,
  );

  const empty = (
    <EmptyState
      icon={SearchX}
      title={preset ? t(`presets.${preset.path}.empty`) : t('browse.empty')}
      description={t('browse.emptyHint')}
    >
      <ButtonLink to="/post">{t('nav.post')}</ButtonLink>
    </EmptyState>
  );
  return (
    <>
      <PageHeader title={t('nav.browse')} lead={t('browse.lead')} />
      <FilterBar />
      <Section title={preset ? t(`presets.${preset.path}.list`) : t('browse.results')}>
        <ReportFeed filters={{ ...filters, status: LISTED_STATUSES }} empty={empty} />
      </Section>
    </>
  );
}
