const accountContacts = {
  title: 'My number and email',
  noWayBack:
    'This portal sends no texts at present. Add an email address now, or you cannot sign in again once you sign out.',
  phone: {
    hint: 'To sign in with a texted code, and to get important news by text.',
    hintForStaff: 'Staff cannot sign in with a texted code, and work for staff is never texted.',
    add: 'Add a number',
    change: 'Change number',
    saved: 'Your number has been saved.',
  },
  email: {
    hint: 'With an email address and a password, you can sign in even if you lose your number.',
    add: 'Add an email address',
    send: 'Email me a code',
    saved: 'Your email address and password have been saved.',
  },
  remove: {
    action: 'Remove number',
    question: 'Remove your number?',
    means:
      '{{phone}} will no longer open your account. Every device that signed in with a texted code is signed out, which may include this one.',
    reports: 'It is also taken off your reports and claims, so staff can no longer call you on it.',
    done: 'Your number has been removed.',
    signedOut: 'Your number has been removed. Sign in again with your email address.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'account-contacts': typeof accountContacts;
  }
}

export default accountContacts;
