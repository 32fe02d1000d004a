import type {} from 'i18next';

const en = {
  expiresOn: 'This report expires on {{date}}, unless it is renewed.',
  renew: 'Renew',
  renewed: 'Renewed.',
  deleted: {
    title: 'Deleted reports',
    lead: 'A deleted report can be restored for 30 days, without the claims that ended with it. Then it is erased, with its photos.',
    empty: 'No deleted reports',
    more: 'Show more',
    until: 'Can be restored until {{time}}',
    restore: 'Restore',
    restored: 'The report is back.',
    erase: 'Erase now',
    question: 'Erase {{reference}} for good?',
    warning:
      'Its photos, messages, history and merged duplicates are erased with it. This cannot be undone.',
    erased: 'Erased.',
  },
  myData: {
    title: 'My data',
    lead: 'Download all that this portal holds of you, or have it erased.',
    download: 'Download my data',
    erase: 'Delete my account',
    question: 'Delete your account?',
    warning:
      'Your account, reports, photos and messages are erased for good. Nobody will go on looking for what you reported, and that includes a missing person.',
    warningWithoutPeople:
      'Your account, reports, photos and messages are erased for good. Nobody will go on looking for what you reported.',
    stays: 'A report that staff have taken over stays, without your name.',
    confirm: 'Erase everything',
    done: 'Your account has been erased.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    retention: typeof en;
  }
}

export default en;
