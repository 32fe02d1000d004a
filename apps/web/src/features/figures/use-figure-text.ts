import type { Figures } from '@reunion/contracts';
import { intlLocale } from '@reunion/contracts/languages';
import { useTranslation } from 'react-i18next';

export type Measure = keyof Figures;

const FORMATS: Partial<Record<Measure, Intl.NumberFormatOptions>> = {
  returnRate: { style: 'percent' },
  daysToReturn: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
};

/** A dash stands for a share or a mean of nothing. */
export function useFigureText(): (figures: Figures, measure: Measure) => string {
  const locale = intlLocale(useTranslation().i18n.language);
  return (figures, measure) => figures[measure]?.toLocaleString(locale, FORMATS[measure]) ?? '–';
}
