import type { CategoryDefinition, Referred, ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from '../reports/use-category-wording.ts';

export interface ReferredRow {
  /** As a referral names it. */
  field: string;
  label: string;
  value: string;
}

/** All that a referral could pass of one of our own reports. */
export function referableOf(report: ReportView, categories: CategoryDefinition[]): Referred {
  const category = categories.find(({ key }) => key === report.category);
  const properties = (category?.properties ?? []).flatMap((definition) => {
    const value = report.properties[definition.key];
    return value === undefined ? [] : { definition, value };
  });
  return { ...report, facility: report.facility ?? '', properties };
}

/** A row for each detail that has a value. */
export function useReferredRows(): (details: Referred) => ReferredRow[] {
  const { t } = useTranslation(['casework', 'standing', 'app']);
  const { date } = useReportWording();
  const wording = useCategoryWording();
  const when = (day: string, time?: string | null): string =>
    time ? t('app:person.dateAndTime', { date: day, time }) : day;

  return ({ properties, occurredOn, occurredTime, place, comment, condition, facility }) =>
    [
      ...properties.map(({ definition, value }) => ({
        field: `properties.${definition.key}`,
        label: wording.label(definition),
        value: wording.value(definition, value),
      })),
      {
        field: 'occurredOn',
        label: t('sheet.date'),
        value: occurredOn ? when(date(occurredOn), occurredTime) : '',
      },
      {
        field: 'place',
        label: t('sheet.place'),
        value: place?.filter(Boolean).join(', ') ?? '',
      },
      {
        field: 'condition',
        label: t('standing:record.condition'),
        value: condition ? t(`standing:condition.${condition}`) : '',
      },
      { field: 'facility', label: t('standing:record.facility'), value: facility ?? '' },
      { field: 'comment', label: t('sheet.comment'), value: comment ?? '' },
    ].filter(({ value }) => value !== '');
}
