import { intlLocale } from '@reunion/contracts/languages';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';

export interface Series {
  label: string;
  /** Each differs from the others without its colour. */
  look: 'solid' | 'hatched' | 'outlined';
  /** One for each group. */
  values: number[];
  /** Shown beside its label. */
  total?: number;
}

interface BarChartProps {
  series: Series[];
  /** What each group of bars says under the pointer. */
  groups: string[];
  /** Under the first group and the last. */
  ends: string[];
  /** The same in words, unless the page has that elsewhere. The bars are hidden from screen readers. */
  children?: ReactNode;
}

const percent = (fraction: number): string => `${fraction * 100}%`;

/** A round top for the scale, whose half is a whole number too. */
function scaleTop(values: number[]): number {
  const half = Math.max(2, ...values) / 2;
  const step = 10 ** Math.floor(Math.log10(half));
  return 2 * Math.ceil(half / step) * step;
}

export function BarChart({ series, groups, ends, children }: BarChartProps): ReactNode {
  const locale = intlLocale(useTranslation().i18n.language);
  const hatch = useId();
  const top = scaleTop(series.flatMap(({ values }) => values));
  const pitch = 0.8 / series.length;
  const looks = {
    solid: { className: 'fill-accent' },
    hatched: { className: 'stroke-ink', fill: `url(#${hatch})` },
    outlined: { className: 'fill-white stroke-ink' },
  };

  return (
    <figure className="relative card rounded-xl p-4">
      <figcaption className="mb-5 flex flex-wrap gap-x-5">
        {series.map(({ label, look, total }) => (
          <span key={label} className="flex items-center gap-2 text-muted">
            <svg aria-hidden className="size-3 overflow-visible">
              <rect width="100%" height="100%" rx="2" {...looks[look]} />
            </svg>
            {label}{' '}
            <span className="font-semibold text-ink tabular-nums">
              {total?.toLocaleString(locale)}
            </span>
          </span>
        ))}
      </figcaption>

      <div aria-hidden className="grid grid-cols-[auto_1fr] gap-2 text-xs text-muted tabular-nums">
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{value.toLocaleString(locale)}</span>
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
          {groups.map((title, index) => (
            <svg
              key={index}
              x={percent(index / groups.length)}
              width={percent(1 / groups.length)}
              className="group overflow-visible"
            >
              <title>{title}</title>
              <rect
                width="100%"
                height="100%"
                className="fill-transparent group-hover:fill-ink/5"
              />
              {series.map(({ label, look, values }, position) => {
                const height = (values[index] ?? 0) / top;
                return (
                  <rect
                    key={label}
                    x={percent(0.12 + position * pitch)}
                    y={percent(1 - height)}
                    width={percent(0.85 * pitch)}
                    height={percent(height)}
                    rx="1.5"
                    {...looks[look]}
                  />
                );
              })}
            </svg>
          ))}
        </svg>
        <div className="col-start-2 flex justify-between">
          {ends.map((text, end) => (
            <span key={end}>{text}</span>
          ))}
        </div>
      </div>
      {children}
    </figure>
  );
}
