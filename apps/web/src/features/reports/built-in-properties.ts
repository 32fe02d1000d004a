import type { Subject } from '@reunion/contracts';

/** Cards and tables are designed around these. They add whatever else a tenant defines. */
const BUILT_IN_KEYS: Record<Subject, string[]> = {
  person: [
    'firstName',
    'lastName',
    'age',
    'dateOfBirth',
    'sex',
    'race',
    'countryOfOrigin',
    'clothing',
    'marks',
  ],
  document: ['documentType', 'nameOnDocument', 'placeOfIssue', 'documentNumber'],
  item: ['title', 'contents', 'money', 'serialNumber'],
};

export function isExtraProperty(subject: Subject, key: string): boolean {
  return !BUILT_IN_KEYS[subject].includes(key);
}
