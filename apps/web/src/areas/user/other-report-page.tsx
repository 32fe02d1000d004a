import { useViewer } from '@reunion/plugin-sdk/web';
import { FieldGrid, PageHeader, SelectField } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NewReport } from '../../features/report-form/new-report.tsx';
import { useUrlFilters } from '../../features/report-list/url-filters.ts';
import { CategorySelect } from '../../features/reports/category-select.tsx';
import { NotOffered } from '../../features/reports/not-offered.tsx';
import { REPORT_PRESETS } from '../../features/reports/presets.ts';
import { DIRECTIONS } from '../../features/reports/vocabulary.ts';
import { WithCategories } from '../../features/reports/with-categories.tsx';
// oxlint-disable-next-line import/no-unassigned-import -- The form's receipt without a network.
import '../guest/outbox-page.tsx';

function hasOwnForm(key: string): boolean {
  return REPORT_PRESETS.some(({ category }) => category === key);
}

export default function OtherReportPage(): ReactNode {
  const { t } = useTranslation(['report-form', 'app']);
  const { user } = useViewer();
  const { filters, setFilter } = useUrlFilters();
  // A suggested category keeps the form that is open, with its photo. A chosen one has its own.
  const [suggestedIn, setSuggestedIn] = useState<string>();
  const direction = filters.direction ?? 'lost';

  return (
    <div className="max-w-3xl">
      <PageHeader title={t('presets.other.title')} lead={t(user ? 'form.lead' : 'guest.lead')} />
      <WithCategories>
        {(all) => {
          const categories = all.filter(({ key, enabled }) => enabled && !hasOwnForm(key));
          const asksForOff = all.some(({ key, enabled }) => key === filters.category && !enabled);
          const category = categories.find(({ key }) => key === filters.category) ?? categories[0];
          if (!category || asksForOff)
            return <NotOffered others={all.some(({ enabled }) => enabled)} />;
          const formKey = suggestedIn ?? category.key;
          function choose(key: string): void {
            setSuggestedIn(formKey);
            setFilter('category', key);
          }
          return (
            <div className="space-y-6">
              <FieldGrid>
                <CategorySelect
                  categories={categories}
                  value={category.key}
                  onChange={(key) => {
                    setSuggestedIn(undefined);
                    setFilter('category', key);
                  }}
                />
                <SelectField
                  name="direction"
                  label={t('app:report.direction')}
                  value={direction}
                  onChange={({ target }) => setFilter('direction', target.value)}
                >
                  {DIRECTIONS.map((option) => (
                    <option key={option} value={option}>
                      {t(`app:direction.${option}`)}
                    </option>
                  ))}
                </SelectField>
              </FieldGrid>
              <NewReport
                key={`${formKey} ${direction}`}
                choice={{ categories, choose }}
                category={category}
                direction={direction}
                wording="other"
              />
            </div>
          );
        }}
      </WithCategories>
    </div>
  );
}
