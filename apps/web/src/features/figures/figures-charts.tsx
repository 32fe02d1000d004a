import type { FiguresView } from '@reunion/contracts';
import { useDateText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BarChart, type Series } from '../statistics/bar-chart.tsx';
import { useFigureText } from './use-figure-text.ts';

type Drawn = [measure: 'received' | 'returned' | 'disposed' | 'closing', look: Series['look']];

const CHARTS: Drawn[][] = [
  [
    ['received', 'solid'],
    ['returned', 'hatched'],
    ['disposed', 'outlined'],
  ],
  [['closing', 'solid']],
];

export function FiguresCharts({ months }: Pick<FiguresView, 'months'>): ReactNode {
  const { t } = useTranslation('figures');
  const monthText = useDateText('short');
  const textOf = useFigureText();
  const ends = months.filter((_, at) => at === 0 || at === months.length - 1);
  return (
    <div className="grid grid-cols-1 gap-3 xl:grid-cols-[3fr_2fr]">
      {CHARTS.map((drawn, at) => (
        <BarChart
          key={at}
          series={drawn.map(([measure, look]) => ({
            label: t(`measures.${measure}`),
            look,
            values: months.map((month) => month[measure]),
          }))}
          groups={months.map((month) =>
            [
              monthText(month.month),
              ...drawn.map(([measure]) => `${t(`measures.${measure}`)} ${textOf(month, measure)}`),
            ].join('\n'),
          )}
          ends={ends.map(({ month }) => monthText(month))}
        >
          <p className="sr-only">{t('chartText')}</p>
        </BarChart>
      ))}
    </div>
  );
}
