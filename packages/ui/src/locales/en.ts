import { FIELD_MESSAGES, PROBLEMS } from '@reunion/contracts/messages';
import type {} from 'i18next';

const problems: Record<string, string> = Object.fromEntries(
  Object.entries(PROBLEMS).map(([code, [, text]]) => [code, text]),
);

const en = {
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
  problems,
  fields: FIELD_MESSAGES,
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    ui: typeof en;
  }
}

export default en;
