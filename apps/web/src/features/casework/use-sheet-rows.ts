import type {
  CategoryDefinition,
  PropertyDefinition,
  PropertyValue,
  ReportView,
} from '@reunion/contracts';
import { useLabelText, useReportWording } from '@reunion/ui';
import { useTranslation } from 'react-i18next';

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
  const { t } = useTranslation(['casework', 'app']);
  const { date } = useReportWording();
  const labelText = useLabelText();

  function written({ type }: PropertyDefinition, value: PropertyValue | undefined): string {
    if (value === undefined) return '';
    if (typeof value === 'boolean') return t(value ? 'app:yes' : 'app:no');
    if (Array.isArray(value)) return value.map(labelText).join(', ');
    if (type === 'select') return labelText(String(value));
    return type === 'date' ? date(String(value)) : String(value);
  }

  const properties = categories
    .filter(({ key }) => reports.some(({ category }) => category === key))
    .flatMap((category) => category.properties)
    .filter(({ key }, position, all) => all.findIndex((other) => other.key === key) === position)
    .map((definition) => ({
      key: `properties.${definition.key}`,
      label: labelText(definition.label),
      hidden: definition.visibility === 'staff',
      values: reports.map((report) => written(definition, report.properties[definition.key])),
    }));

  const row = (
    key: 'date' | 'place' | 'comment' | 'keptAt' | 'contact',
    read: (report: ReportView) => string,
    hidden = false,
  ): SheetRow => ({ key, label: t(`sheet.${key}`), hidden, values: reports.map(read) });

  return [
    ...properties,
    row('date', ({ occurredOn }) => date(occurredOn)),
    row('place', ({ place }) => place.filter(Boolean).join(', ')),
    row('comment', ({ comment }) => comment),
    row('keptAt', ({ keptAt }) => keptAt ?? '', true),
    row('contact', ({ contact }) =>
      [contact?.name, contact?.phone, contact?.email].filter(Boolean).join('\n'),
    ),
  ].filter(({ values }) => values.some(Boolean));
}
