import errors from '@reunion/contracts/locales/en';
import type {} from 'i18next';

const en = {
  cancel: 'Cancel',
  copy: 'Copy',
  copied: 'Copied',
  notCopied: 'Select it and copy it yourself',
  close: 'Close',
  language: 'Language',
  loading: 'Loading...',
  tryAgain: 'Try again',
  optional: '(optional)',
  errorPrefix: 'Error:',
  errorSummary: 'There is a problem',
  fetchFailed: 'Error fetching data',
  offline: 'We could not reach the service. Check your connection and try again.',
  unexpected: 'An error occurred. Please try again later.',
  photo: { choose: 'Choose a photo', take: 'Take a photo' },
  report: {
    kind: {
      person: { lost: 'Missing person', found: 'Found person' },
      document: { lost: 'Lost document', found: 'Found document' },
      item: { lost: 'Lost item', found: 'Found item' },
    },
    when: { lost: 'Lost on {{date}}', found: 'Found on {{date}}' },
    missingSince: 'Missing since {{date}}',
  },
  /** By the label that a tenant starts with. See `useLabelText`. */
  labels: {
    Person: 'Person',
    Document: 'Document',
    Item: 'Item',
    'First Name': 'First Name',
    'Last Name': 'Last Name',
    Age: 'Age',
    'Date of Birth': 'Date of Birth',
    Sex: 'Sex',
    Race: 'Race',
    'Country of Origin': 'Country of Origin',
    Clothing: 'Clothing',
    'Distinguishing Marks': 'Distinguishing Marks',
    'Document Type': 'Document Type',
    'Name on Document': 'Name on Document',
    'Place of Issue on Document': 'Place of Issue on Document',
    'Document Number': 'Document Number',
    'What is it?': 'What is it?',
    Colour: 'Colour',
    Brand: 'Brand',
    Country: 'Country',
    Province: 'Province',
    District: 'District',
    Sector: 'Sector',
    Cell: 'Cell',
    Village: 'Village',
    female: 'Female',
    male: 'Male',
    other: 'Other',
  },
  ...errors,
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    ui: typeof en;
  }
}

export default en;
