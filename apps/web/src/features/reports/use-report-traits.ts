import type { ReportView } from '@reunion/contracts';
import { useCategoryWording } from './use-category-wording.ts';

/** The properties that go with the name, of those that the report has. */
export function traitKeysOf({ subject, properties }: ReportView): string[] {
  // "Other" says nothing without its label.
  const ofPerson = properties.sex === 'other' ? ['age'] : ['age', 'sex'];
  const keys = { person: ofPerson, document: ['documentType'], item: [] }[subject];
  return keys.filter((key) => key in properties);
}

/** As in "9 years · Female", or "Driving licence". May be empty. */
export function useReportTraits(report: ReportView): string {
  const wording = useCategoryWording();
  return traitKeysOf(report)
    .map((key) => {
      const value = report.properties[key];
      if (key === 'age' && (typeof value === 'number' || typeof value === 'string')) {
        return wording.age(value).replace(/^./, (first) => first.toUpperCase());
      }
      return wording.value({ key, type: key === 'sex' ? 'select' : 'text' }, value);
    })
    .join(' · ');
}
