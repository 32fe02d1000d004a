const user = {
  nav: {
    lost: 'Lost items',
    searches: 'Saved searches',
    found: 'Found items',
    profile: 'My profile',
  },
  menu: { open: 'User menu' },
  banner: {
    lost: 'Tell us who or what is missing, so that whoever finds them knows that you are looking.',
    found:
      'Somebody is probably searching right now. A short report from you could end their search.',
  },
  chooser: {
    title: 'What would you like to report?',
    none: 'None',
    person: 'Person',
    document: 'Document',
    other: 'Something else',
    close: 'Close the report form',
    lost: {
      person: 'Someone is missing',
      document: 'I lost an ID card, a passport or other papers',
      other: 'I lost a phone, a bag, keys or another thing',
    },
    found: {
      person: 'I found someone who is lost',
      document: 'I found an ID card, a passport or other papers',
      other: 'I found a phone, a bag, keys or another thing',
    },
    ask: { lost: 'What did you lose?', found: 'What did you find?' },
    askWithPeople: { lost: 'Who or what is missing?', found: 'Who or what did you find?' },
  },
  dashboard: {
    deleted: 'Deleted reports',
    hello: 'Hello, {{name}}',
    helloNoName: 'Hello',
    myReports: 'My reports',
    empty: 'You have not made a report yet',
    emptyHint: 'Your reports will be kept here, where you can update or close them.',
  },
  profile: {
    details: 'My details',
    signedInAs: 'You sign in as {{email}}.',
    language: 'Language of our messages to you',
    save: 'Save',
    saved: 'Your details have been saved.',
  },
  password: {
    title: 'Change my password',
    lead: 'This also signs you out on every other device.',
    current: 'Current password',
    submit: 'Change password',
    changed: 'Your password has been changed.',
  },
  signIns: {
    title: 'Where I am signed in',
    device: '{{browser}} on {{system}}',
    unknownDevice: 'Unknown device',
    current: 'This device',
    since: 'Signed in {{time}}',
    end: 'Sign out',
    endOf: 'Sign out {{device}}',
    ended: 'That device has been signed out.',
    more: 'Show more sign-ins',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    user: typeof user;
  }
}

export default user;
