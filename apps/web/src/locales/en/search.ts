const search = {
  example: 'A name, words or a document number',
  wholeNumber: 'Type the whole number, then look it up.',
  lookUp: 'Look up',
  narrowMore: 'Date, place and details',
  status: 'Status',
  range: { from: '{{label}} from', to: '{{label}} up to' },
  chip: '{{label}}: {{value}}',
  quoted: '“{{value}}”',
  remove: 'Remove the filter {{filter}}',
  results: {
    title: 'Search results',
    empty: 'No report matches',
    emptyHint: 'Check the spelling, or try fewer words or filters.',
    filterHint: 'Try fewer filters.',
    onlyNear: 'No report has all of these words',
    onlyNearHint: 'Look through the near matches below.',
    near: 'Near matches',
    nearHint: 'Each of these lacks one of your words.',
    nearOne: 'Near match',
    report: { lost: 'Report a loss', found: 'Report what you found' },
    numberHint:
      'Only a whole number finds a document. The finder may have left it out, so try the name too.',
  },
  save: {
    button: 'Save this search',
    signIn: 'Sign in to save this search',
    keepLooking: 'Keep looking for me',
    signInToKeepLooking: 'Sign in to get an alert',
    done: 'Your search is saved',
    willAlert: 'We will tell you when a new report matches it.',
    seeAll: 'See my saved searches',
  },
  noFoundPeople:
    'No alert is sent for a person who is found. Report a missing person, and our staff will check any match and tell you.',
  saved: {
    title: 'Saved searches',
    lead: 'We tell you when a new report matches. You can keep up to {{max}}.',
    empty: 'You have no saved searches',
    emptyHint: 'Search the reports, then choose “Save this search”.',
    alert: 'Alert me',
    alertFor: 'Alert me for {{name}}',
    delete: 'Delete {{name}}',
    deleted: 'The search has been deleted.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    search: typeof search;
  }
}

export default search;
