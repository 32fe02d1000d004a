import labels from '@reunion/contracts/labels/en';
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
  labels,
  ...errors,
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    ui: typeof en;
  }
}

export default en;
