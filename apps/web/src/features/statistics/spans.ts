import type { StatisticsView } from '@reunion/contracts';

type Day = StatisticsView['days'][number];

/** The days that one pair of bars stands for. */
export interface Span {
  from: string;
  to: string;
  reported: number;
  returned: number;
}

/** Days for up to a month, weeks for up to half a year, and calendar months beyond that. */
function spanKey({ date }: Day, daysAgo: number, period: number): string | number {
  if (period <= 31) return date;
  return period <= 183 ? Math.floor(daysAgo / 7) : date.slice(0, 7);
}

export function spansOf(days: Day[]): Span[] {
  const spans = new Map<string | number, Span>();
  for (const [index, day] of days.entries()) {
    const key = spanKey(day, days.length - 1 - index, days.length);
    const span = spans.get(key);
    spans.set(key, {
      from: span?.from ?? day.date,
      to: day.date,
      reported: (span?.reported ?? 0) + day.reported,
      returned: (span?.returned ?? 0) + day.returned,
    });
  }
  return [...spans.values()];
}
