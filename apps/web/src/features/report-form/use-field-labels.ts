import { isFoundByGuest, type ReportRules } from '@reunion/contracts';
import { useLabelText } from '@reunion/ui';
import type { FieldPath } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useCategoryWording } from '../reports/use-category-wording.ts';
import { type FormValues } from './form-values.ts';

export type LabelledField = [name: FieldPath<FormValues>, label: string];

/** Every field that can have an error, in the order of the page. */
export function useFieldLabels(rules: ReportRules): LabelledField[] {
  const { category, direction, placeLevels } = rules;
  const isCard = isFoundByGuest(rules);
  const { t } = useTranslation(['report-form', 'app']);
  const labelText = useLabelText();
  const wording = useCategoryWording();
  const ofSubject = { context: category.subject };
  return [
    ['photos', t(isCard ? 'card.photo' : `form.photos.${category.subject}`)],
    ...category.properties.map((property): LabelledField => [
      `report.properties.${property.key}`,
      wording.label(property),
    ]),
    ['report.occurredOn', t(`app:report.date.${direction}`, ofSubject)],
    ['report.occurredTime', t('case.time')],
    ['report.place', isCard ? t('card.place') : t(`app:report.place.${direction}`, ofSubject)],
    ...placeLevels.map((label, level): LabelledField => [
      `report.place.${level}`,
      labelText(label),
    ]),
    ['report.comment', t('app:report.comment')],
    ['report.officeId', t('form.office')],
    ['report.keptAt', t('form.keptAt')],
    ['report.contact.name', t('app:report.contactName')],
    ['report.contact.email', t('form.email')],
    ['report.contact.phone', t('app:report.phone')],
    ['report.contact.otherPhone', t('app:report.otherPhone')],
    ['report.consent.name', t('case.consent.name')],
    ['report.consent.relationship', t('case.consent.relationship')],
  ];
}
