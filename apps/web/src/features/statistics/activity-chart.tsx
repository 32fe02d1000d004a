import type { StatisticsView } from '@reunion/contracts';
import { intlLocale } from '@reunion/contracts/languages';
import { useDateText } from '@reunion/ui';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { scaleTop, type Span, spansOf } from './spans.ts';

const SERIES = ['reported', 'returned'] as const;

const percent = (fraction: number): string => `${fraction * 100}%`;

/** Reports are solid and returns are hatched, so that neither depends on colour. */
export function ActivityChart({ days }: Pick<StatisticsView, 'days'>): ReactNode {
  const { t, i18n } = useTranslation('admin');
  const hatch = useId();
  const spans = spansOf(days);
  const top = scaleTop(spans);
  const dayOf = useDateText('short');
  const nameOf = ({ from, to }: Span): string =>
    from === to ? dayOf(from) : `${dayOf(from)} – ${dayOf(to)}`;
  const looks = {
    reported: { className: 'fill-accent' },
    returned: { className: 'stroke-ink', fill: `url(#${hatch})` },
  };

  return (
    <figure className="relative card rounded-xl p-4">
      <figcaption className="mb-5 flex flex-wrap gap-x-5">
        {SERIES.map((series) => (
          <span key={series} className="flex items-center gap-2 text-muted">
            <svg aria-hidden className="size-3 overflow-visible">
              <rect width="100%" height="100%" rx="2" {...looks[series]} />
            </svg>
            {t(`chart.${series}`)}{' '}
            <span className="font-semibold text-ink tabular-nums">
              {spans
                .reduce((sum, span) => sum + span[series], 0)
                .toLocaleString(intlLocale(i18n.language))}
            </span>
          </span>
        ))}
      </figcaption>

      <div aria-hidden className="grid grid-cols-[auto_1fr] gap-2 text-xs text-muted tabular-nums">
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{value}</span>
          ))}
        </div>
        <svg className="h-36 w-full xl:h-42 overflow-visible">
          <pattern
            id={hatch}
            width="4"
            height="4"
            patternUnits="userSpaceOnUse"
            patternTransform="rotate(45)"
          >
            <rect width="4" height="4" className="fill-white" />
            <rect width="1.5" height="4" className="fill-ink" />
          </pattern>
          {['0%', '50%', '100%'].map((y) => (
            <line key={y} x2="100%" y1={y} y2={y} className="stroke-line" />
          ))}
          {spans.map((span, index) => (
            <svg
              key={span.from}
              x={percent(index / spans.length)}
              width={percent(1 / spans.length)}
              className="group overflow-visible"
            >
              <title>{t('chart.span', { ...span, dates: nameOf(span) })}</title>
              <rect
                width="100%"
                height="100%"
                className="fill-transparent group-hover:fill-ink/5"
              />
              {SERIES.map((series, position) => (
                <rect
                  key={series}
                  x={percent(0.12 + position * 0.4)}
                  y={percent(1 - span[series] / top)}
                  width="34%"
                  height={percent(span[series] / top)}
                  rx="1.5"
                  {...looks[series]}
                />
              ))}
            </svg>
          ))}
        </svg>
        <div className="col-start-2 flex justify-between">
          {[days[0], days.at(-1)].map(
            (day, end) => day && <span key={end}>{dayOf(day.date)}</span>,
          )}
        </div>
      </div>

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
    </figure>
  );
}
