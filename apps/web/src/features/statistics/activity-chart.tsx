import type { StatisticsView } from '@reunion/contracts';
import { useDateText } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BarChart } from './bar-chart.tsx';
import { type Span, spansOf } from './spans.ts';

const SERIES = [
  ['reported', 'solid'],
  ['returned', 'hatched'],
] as const;

export function ActivityChart({ days }: Pick<StatisticsView, 'days'>): ReactNode {
  const { t } = useTranslation('admin');
  const spans = spansOf(days);
  const dayOf = useDateText('short');
  const nameOf = ({ from, to }: Span): string =>
    from === to ? dayOf(from) : `${dayOf(from)} – ${dayOf(to)}`;

  return (
    <BarChart
      series={SERIES.map(([name, look]) => ({
        label: t(`chart.${name}`),
        look,
        values: spans.map((span) => span[name]),
        total: spans.reduce((sum, span) => sum + span[name], 0),
      }))}
      groups={spans.map((span) => t('chart.span', { ...span, dates: nameOf(span) }))}
      ends={[days[0], days.at(-1)].flatMap((day) => (day ? dayOf(day.date) : []))}
    >
      <div className="sr-only">
        <table aria-label={t('chart.title')}>
          <thead>
            <tr>
              <th scope="col">{t('columns.date')}</th>
              <th scope="col">{t('chart.reported')}</th>
              <th scope="col">{t('chart.returned')}</th>
            </tr>
          </thead>
          <tbody>
            {spans.map((span) => (
              <tr key={span.from}>
                <th scope="row">{nameOf(span)}</th>
                <td>{span.reported}</td>
                <td>{span.returned}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </BarChart>
  );
}
