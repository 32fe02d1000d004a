import type { ReportRules } from '@reunion/contracts';
import type { FieldPath } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { FormValues } from './form-values.ts';

export type LabelledField = [name: FieldPath<FormValues>, label: string];

/** Every field that can have an error, in the order of the page. */
export function useFieldLabels({ category, direction, placeLevels }: ReportRules): LabelledField[] {
  const { t } = useTranslation();
  return [
    ['photos', t('form.photos')],
    ...category.properties.map(({ key, label }): LabelledField => [
      `report.properties.${key}`,
      label,
    ]),
    ['report.occurredOn', t(`report.date.${direction}`)],
    ['report.place', t(`report.place.${direction}`)],
    ...placeLevels.map((label, level): LabelledField => [`report.place.${level}`, label]),
    ['report.comment', t('report.comment')],
    ['report.contact.name', t('report.contactName')],
    ['report.contact.email', t('account.email')],
    ['report.contact.phone', t('report.phone')],
  ];
}
