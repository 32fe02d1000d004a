const guest = {
  title: 'Your report',
  sentTitle: 'We have your report',
  reference: 'Your reference',
  referenceHint: 'Give it whenever you call or visit.',
  details: 'What the report says',
  signIn: 'Sign in',
  signUp: 'Sign up',
  state: {
    pending: 'Our staff review it first. Until then, nobody else can find it here.',
    open: 'Our staff have reviewed it, and it is open.',
    public: 'Anyone can find it in the lists.',
    merged: 'The same was reported twice, so our staff have merged the two reports.',
  },
  meanwhile: {
    title: 'What to do with it',
    text: 'Keep it safe, or bring it to our staff now. If its owner is found, we will get in touch. Do not give it to someone who only says that it is theirs.',
  },
  link: {
    title: 'Your private link',
    hint: 'Keep it, to see how your report stands. Anyone who has it can read all of the report and take it back. On a shared phone, it stays in the browser’s history.',
    copy: 'Copy the link',
    share: 'Send it to myself',
  },
  confirm: {
    phoneTitle: 'Confirm your number',
    phoneText:
      'Confirm {{phone}} to edit your report and see its matches. It signs you in on this phone. You can skip this: your report counts all the same.',
    textMe: 'Text me a code',
    skip: 'Not now',
    done: 'Your number is confirmed.',
    otherTitle: 'To edit it and see matches',
    emailText:
      'Sign up with {{email}}, and the report joins that account. If you have one already, open the link that we sent there, then sign in.',
    emailConfirmed: 'Sign in with {{email}}, or sign up with it.',
    staffTitle: 'To change it',
    otherAccount: 'This report is not in the account that you are signed in to.',
    staffText: 'Contact our staff, and give the reference {{reference}}.',
  },
  takeBack: {
    button: 'Take back this report',
    question: 'Take back this report?',
    means:
      'It leaves all lists and searches, any claim or match on it ends, and this link stops working.',
    action: 'Take it back',
    done: 'Your report has been taken back',
  },
  dead: {
    title: 'This link opens no report',
    text: 'The link may be incomplete, or the report may have been taken back or removed. If it has joined your account, you will find it there when you are signed in.',
  },
  desk: {
    title: 'What does the document say?',
    reading: {
      none: 'It can match only by its name or number. They are saved when you publish.',
      busy: 'Reading the photo… You can type meanwhile.',
      read: 'Software can misread. Check each value against the photo before you publish.',
      nothing: 'Nothing could be read for sure. Type what you can see.',
      failed: 'The photo could not be read just now. Type what you can see.',
    },
    suggested: 'Suggested from the photo',
    enter: 'publish',
    blankQuestion: 'Publish it with no name or number?',
    blankMeans:
      'It cannot match a loss, and its owner cannot find it by their name, until someone adds one.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    guest: typeof guest;
  }
}

export default guest;
