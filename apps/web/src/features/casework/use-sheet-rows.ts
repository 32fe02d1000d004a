import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { useTranslation } from 'react-i18next';
import { consentOf } from '../decisions/consent-text.ts';
import { useOffices } from '../offices/use-offices.ts';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { useOccurredText } from '../reports/use-occurred-text.ts';

export interface SheetRow {
  key: string;
  label: string;
  /** The public cannot read it, so only an owner would know it. */
  hidden: boolean;
  /** One for each report. */
  values: string[];
}

/** Whatever any of the reports says, row by row. They may be of different categories. */
export function useSheetRows(reports: ReportView[], categories: CategoryDefinition[]): SheetRow[] {
  const { t } = useTranslation(['casework', 'standing']);
  const occurred = useOccurredText();
  const offices = useOffices();
  const wording = useCategoryWording();

  // Two categories may use one key for properties of different types.
  function written(report: ReportView, key: string): string {
    const category = categories.find((one) => one.key === report.category);
    const definition = category?.properties.find((one) => one.key === key);
    return definition ? wording.value(definition, report.properties[key]) : '';
  }

  const properties = categories
    .filter(({ key }) => reports.some(({ category }) => category === key))
    .flatMap((category) => category.properties)
    .filter(({ key }, position, all) => all.findIndex((other) => other.key === key) === position)
    .map((definition) => ({
      key: `properties.${definition.key}`,
      label: wording.label(definition),
      hidden: definition.visibility === 'staff',
      values: reports.map((report) => written(report, definition.key)),
    }));

  // A loss has an office too, where nothing is kept.
  function whereKept({ direction, officeId, keptAt, transferId, dueOn }: ReportView): string {
    const office = offices.find(({ id }) => direction === 'found' && id === officeId)?.name;
    if (transferId && dueOn) return t('sheet.inTransit');
    return [office, keptAt].filter(Boolean).join(' · ');
  }

  const row = (
    key: 'date' | 'place' | 'comment' | 'keptAt' | 'contact',
    read: (report: ReportView) => string,
    hidden = false,
  ): SheetRow => ({ key, label: t(`sheet.${key}`), hidden, values: reports.map(read) });

  const ofPerson = (
    key: 'condition' | 'facility' | 'consent',
    read: (report: ReportView) => string,
  ): SheetRow => ({
    key,
    label: t(`standing:record.${key}`),
    hidden: true,
    values: reports.map(read),
  });

  return [
    ...properties,
    ofPerson('condition', ({ condition }) =>
      condition ? t(`standing:condition.${condition}`) : '',
    ),
    ofPerson('facility', ({ facility }) => facility ?? ''),
    row('date', occurred),
    row('place', ({ place }) => place.filter(Boolean).join(', ')),
    row('comment', ({ comment }) => comment),
    row('keptAt', whereKept, true),
    ofPerson('consent', consentOf),
    row('contact', ({ contact }) =>
      [contact?.name, contact?.phone, contact?.otherPhone, contact?.email]
        .filter(Boolean)
        .join('\n'),
    ),
  ].filter(({ values }) => values.some(Boolean));
}
