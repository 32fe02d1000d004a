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
  fetchFailed: 'This could not be loaded',
  offline: 'We could not reach the service. Check your connection and try again.',
  unexpected: 'An error occurred. Please try again later.',
  suggestions: 'Suggestions',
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
  notification: 'Notification',
  table: {
    search: 'Search',
    sort: 'Sort by',
    newestFirst: 'Newest first',
    order: { asc: '{{column}}, ascending', desc: '{{column}}, descending' },
    select: 'Select {{name}}',
    selectAll: 'Select all on this page',
    actions: 'Actions',
    actionOn: '{{action}} {{name}}',
    deleteQuestion: 'Delete {{name}}?',
    keys: {
      title: 'In the list:',
      move: 'move',
      select: 'select',
      edit: 'edit',
      delete: 'delete',
      search: 'search',
    },
  },
  bulk: {
    title: 'Actions on the selection',
    selected_one: '{{count}} selected',
    selected_other: '{{count}} selected',
    clear: 'Clear',
    question_one: '{{action}} {{count}} record?',
    question_other: '{{action}} {{count}} records?',
    failed_one: '{{count}} of {{total}} failed',
    failed_other: '{{count}} of {{total}} failed',
    delete: {
      label: 'Delete',
      done_one: '{{count}} record deleted',
      done_other: '{{count}} records deleted',
    },
  },
  paging: { label: 'Pages', page: 'Page {{number}}', previous: 'Previous', next: 'Next' },
  labels,
  ...errors,
  languages: 'Languages',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    ui: typeof en;
  }
}

export default en;
