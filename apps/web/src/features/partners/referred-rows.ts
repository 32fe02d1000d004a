import type {
  CategoryDefinition,
  PropertyDefinition,
  Referred,
  ReportView,
} from '@reunion/contracts';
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

const DETAIL_LABELS = {
  occurredOn: 'casework:sheet.date',
  place: 'casework:sheet.place',
  condition: 'standing:record.condition',
  facility: 'standing:record.facility',
  comment: 'casework:sheet.comment',
} as const;

/** The label of each field that a referral can name, whether or not it has a value now. */
export function useFieldLabels(properties: PropertyDefinition[]): Map<string, string> {
  const { t } = useTranslation(['casework', 'standing']);
  const wording = useCategoryWording();
  return new Map([
    ...properties.map((one) => [`properties.${one.key}`, wording.label(one)] as const),
    ...Object.entries(DETAIL_LABELS).map(([field, key]) => [field, t(key)] as const),
  ]);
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
        label: t(DETAIL_LABELS.occurredOn),
        value: occurredOn ? when(date(occurredOn), occurredTime) : '',
      },
      {
        field: 'place',
        label: t(DETAIL_LABELS.place),
        value: place?.filter(Boolean).join(', ') ?? '',
      },
      {
        field: 'condition',
        label: t(DETAIL_LABELS.condition),
        value: condition ? t(`standing:condition.${condition}`) : '',
      },
      { field: 'facility', label: t(DETAIL_LABELS.facility), value: facility ?? '' },
      { field: 'comment', label: t(DETAIL_LABELS.comment), value: comment ?? '' },
    ].filter(({ value }) => value !== '');
}
