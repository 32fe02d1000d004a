import type { ReportView } from '@reunion/contracts';
import { useCategoryWording } from './use-category-wording.ts';

const SEX = { key: 'sex', type: 'select' } as const;

/** What goes with the name, as in "9 years, female" or "Driving licence". May be empty. */
export function useReportTraits({ subject, properties }: ReportView): string {
  const wording = useCategoryWording();
  const { age, sex, documentType } = properties;
  if (subject === 'document') return String(documentType ?? '');
  if (subject !== 'person') return '';
  const hasAge = typeof age === 'number' || typeof age === 'string';
  return [hasAge && wording.age(age), sex !== 'other' && wording.value(SEX, sex)]
    .filter(Boolean)
    .join(' · ');
}
