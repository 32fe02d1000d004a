import type { CategoryDefinition, Figures, FiguresView } from '@reunion/contracts';
import { EmptyState, useDateText } from '@reunion/ui';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName, useOffices } from '../offices/use-offices.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { FiguresCharts } from './figures-charts.tsx';
import { FiguresTable } from './figures-table.tsx';
import { useFigureText } from './use-figure-text.ts';

const HEADLINES = [
  'received',
  'returned',
  'disposed',
  'closing',
  'returnRate',
  'daysToReturn',
] as const;

function hasAny(figures: Figures): boolean {
  return Object.values(figures).some((value) => typeof value === 'number' && value !== 0);
}

interface FiguresReportProps {
  figures: FiguresView;
  categories: CategoryDefinition[];
}

export function FiguresReport({ figures, categories }: FiguresReportProps): ReactNode {
  const { t } = useTranslation('figures');
  const [offices, officeName] = [useOffices(), useOfficeName()];
  const [textOf, monthText, wording] = [
    useFigureText(),
    useDateText('short'),
    useCategoryWording(),
  ];
  const { total } = figures;
  if (!hasAny(total))
    return <EmptyState icon={ChartColumn} title={t('empty')} description={t('emptyText')} />;

  // The months before there was anything to count have no line and no bar.
  const months = figures.months.slice(figures.months.findIndex(hasAny));
  const ofOffices = [...offices.map(({ id }) => id), null].flatMap((id) =>
    figures.offices.flatMap((line) =>
      line.officeId === id ? { ...line, name: officeName(id) } : [],
    ),
  );
  const ofCategories = categories.flatMap((one) =>
    figures.categories.flatMap((line) =>
      line.category === one.key ? { ...line, name: wording.name(one) } : [],
    ),
  );

  return (
    <div className="space-y-6">
      <div className="space-y-2">
        <dl className="grid grid-cols-2 gap-3 sm:grid-cols-3 xl:grid-cols-6">
          {HEADLINES.map((measure) => (
            <div
              key={measure}
              className="flex flex-col justify-between gap-1 card rounded-xl p-3.5"
            >
              <dt className="text-[0.8125rem] leading-snug text-muted">
                {t(`measures.${measure}`)}
              </dt>
              <dd className="text-2xl font-semibold tabular-nums">{textOf(total, measure)}</dd>
            </div>
          ))}
        </dl>
        <div className="space-y-1 text-sm text-muted">
          <p>{t('meaning.returnRate')}</p>
          <p>{t('meaning.daysToReturn')}</p>
        </div>
      </div>
      <FiguresCharts months={months} />
      <FiguresTable
        by="month"
        lines={months.map((line) => ({ ...line, name: monthText(line.month) }))}
        total={total}
      />
      {offices.length > 0 && <FiguresTable by="office" lines={ofOffices} total={total} />}
      <FiguresTable by="category" lines={ofCategories} total={total} />
    </div>
  );
}
