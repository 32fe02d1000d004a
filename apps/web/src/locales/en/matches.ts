const matches = {
  band: {
    strong: 'Strong match',
    possible: 'Possible match',
    weak: 'Weak match',
  },
  reasons: 'What agrees',
  doubts: 'What does not agree',
  title: 'Matches',
  lead: 'Software suggests these, and it can be wrong.',
  more: 'Show more matches',
  forReport: 'For your report “{{title}}”',
  confirmed: {
    badge: 'Confirmed',
    unpublished: 'The other report is not public. Our staff can tell you more.',
    next: 'Contact our staff about the next step. Give them your reference:',
  },
  notMine: {
    button: 'Not mine',
    question: 'Are you sure that it is not yours?',
    text: 'It will not be suggested again. Your report stays open.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    matches: typeof matches;
  }
}

export default matches;
