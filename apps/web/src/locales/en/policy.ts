const policy = {
  access: {
    title: 'Who sees the portal',
    question: 'Who may see its pages and reports?',
    everyone: 'Everyone',
    members: 'Only people with an account (a private portal)',
    privateMeans:
      'Visitors see only the sign-in, and search engines list nothing. Nobody can sign up: you invite people under People. Accounts that exist already keep working.',
  },
  index: {
    title: 'Search engines',
    hint: 'More people will see an appeal, but a search engine may keep a name long after the person is home.',
    label: 'Let search engines list reports of people',
  },
  review: {
    title: 'Review before publishing',
    question: 'Which reports wait for staff?',
    hint: 'They wait at the review desk, and again after each edit. Reports by staff do not wait, but a found person stays for staff until they publish the report.',
    foundPeople: 'Found people (always)',
    person: 'Missing people',
    document: 'Documents',
    item: 'Items',
    urgent:
      'The first hours of a search matter most. Choose this only if someone reviews reports day and night.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    policy: typeof policy;
  }
}

export default policy;
