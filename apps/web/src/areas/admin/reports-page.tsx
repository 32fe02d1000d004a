import { ButtonLink, PageHeader } from '@reunion/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportTable } from '../../features/report-table/report-table.tsx';
import type { ReportScreen } from '../../features/report-table/screens.ts';
import { useTableCategory } from '../../features/report-table/use-table-category.ts';
import { useOnlyThings } from '../../features/reports/use-offered-categories.ts';

interface ReportsPageProps {
  screen: ReportScreen;
  /** The address of the form that adds to this list. */
  form: string;
}

export function ReportsPage({ screen, form }: ReportsPageProps): ReactNode {
  const { t } = useTranslation(['admin', 'app']);
  const { category } = useTableCategory(screen);
  const ownCategory = category?.enabled && category.key !== category.subject;
  const plainItems = useOnlyThings() && screen === 'items';
  return (
    <>
      <PageHeader title={t(plainItems ? 'app:offered.things.short' : `screens.${screen}.title`)}>
        <ButtonLink
          to={ownCategory ? `/other?category=${category.key}` : form}
          icon={Plus}
          size="small"
        >
          {t('reports.add')}
        </ButtonLink>
      </PageHeader>
      <ReportTable key={screen} screen={screen} />
    </>
  );
}
