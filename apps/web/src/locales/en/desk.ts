const desk = {
  title: 'Review desk',
  list: 'Waiting',
  position: '{{number}} of {{total}}',
  previous: 'Previous',
  next: 'Next',
  open: 'Open the report',
  stale: 'This list may be out of date',
  queues: {
    title: 'Queues',
    reports: 'Reports',
    matches: 'Matches',
    claims: 'Claims',
    tips: 'Tips',
    flags: 'Flags',
  },
  keys: {
    move: 'move',
    queue: 'change queue',
    write: 'write',
    leave: 'back to the keys',
    spoken:
      'J and K move through the list, and 1 to 5 change the queue. Each button has a key of its own. Escape leaves a text box.',
    space: 'Space',
    scroll: 'scroll',
  },
  views: {
    title: 'Which matches',
    suggested: 'Suggested',
    confirmed: 'Awaiting handover',
    rejected: 'Rejected',
  },
  empty: {
    reports: {
      title: 'No report waits for review',
      hint: 'Reports of found people, and any others that the portal’s policy names, wait here until staff publish them.',
    },
    matches: {
      title: 'No match waits for a decision',
      hint: 'Lost and found reports that look alike appear here. Weak matches are on each report’s own page.',
    },
    confirmed: {
      title: 'No pair awaits handover',
      hint: 'A confirmed match stays here until its reports are closed.',
    },
    rejected: {
      title: 'No match has been rejected',
      hint: 'While both reports are open, a rejected match can be brought back from here.',
    },
    claims: {
      title: 'No claim waits for staff',
      hint: 'When someone says that a found thing is theirs, their proof appears here.',
    },
    tips: {
      title: 'No tip waits for staff',
      hint: 'Tips appear here if they are held, or if staff must answer them.',
    },
    flags: {
      title: 'No problem has been reported',
      hint: 'Anyone can report a problem with a public report. Only staff are told.',
    },
  },
  reports: {
    publish: 'Publish',
    published: 'Published: {{title}} ({{audience}})',
    hide: 'Hide',
    hideQuestion: 'Hide this report?',
    hideMeans:
      '“{{title}}” leaves all lists, searches and matches, and its reporter is told. Staff can reopen it from its page.',
    hidden: 'Hidden: {{title}}',
    child: 'This is a child',
    unknown: 'No age is given, so this may be a child',
    childAdvice:
      'Keep the report for staff only, unless you have a good reason. A stranger could use it to pose as family. It is matched with missing people either way.',
    childQuestion: 'Show a child beyond staff?',
    childMeans: 'The name and photos of {{title}} will be seen by: {{audience}}.',
  },
  talk: {
    release: {
      question: 'Pass this message on?',
      means: 'The other side gets the whole text at once, with any link, number or address in it.',
      done: 'Passed on: a message about {{title}}',
    },
    discard: {
      question: 'Discard this message?',
      means: 'The other side never sees it. This cannot be undone.',
      done: 'Discarded: a message about {{title}}',
    },
    approve: {
      question: 'Approve this claim?',
      means:
        'The claimant is told at once, and gets a pick-up code. Anything that you have written goes with it.',
      done: 'Approved: the claim for {{title}}',
    },
    reject: {
      question: 'Reject this claim?',
      means:
        'The claimant is told at once, and has used one of their tries. Anything that you have written goes with it. This cannot be undone.',
      done: 'Rejected: the claim for {{title}}',
    },
    close: {
      question: 'End this conversation?',
      means: 'Nobody can write in it afterwards. It stays on the report’s page.',
      done: 'Ended: a conversation about {{title}}',
    },
    reply: { done: 'Sent: your reply about {{title}}' },
  },
  flags: {
    dismiss: 'Dismiss',
    dismissed: 'Dismissed: a flag on {{title}}',
    hide: 'Hide the report',
    reasons: {
      wrong: 'Wrong or out of date',
      scam: 'A scam',
      privacy: 'Shows private details',
      offensive: 'Offensive',
      duplicate: 'A duplicate',
      other: 'Another problem',
    },
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    desk: typeof desk;
  }
}

export default desk;
