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
    calls: 'To call',
    handovers: 'Awaiting handover',
    urgent: 'Urgent',
    sightings: 'Sightings',
    partners: 'Partners',
  },
  keys: {
    move: 'move',
    queue: 'change queue',
    write: 'write',
    leave: 'back to the keys',
    spoken:
      'J and K move through the list, and {{first}} to {{last}} change the queue. Each button has a key of its own. Escape leaves a text box.',
    space: 'Space',
    scroll: 'scroll',
  },
  views: {
    title: 'Which matches',
    suggested: 'Suggested',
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
    calls: {
      title: 'Nobody waits for a call',
      hint: 'When important news cannot be sent to someone, or is not known to have arrived, they appear here.',
    },
    handovers: {
      title: 'Nothing awaits handover',
      hint: 'A found report with an approved claim or a confirmed match stays here until it is closed.',
    },
    urgent: {
      title: 'No urgent case waits to be taken',
      hint: 'A newly missing child, or a case that staff mark as urgent, stays here until someone takes it.',
    },
    sightings: {
      title: 'No sighting waits to be checked',
      hint: 'When someone says where and when they saw a missing person, it appears here.',
    },
    partners: {
      title: 'No match at a partner waits',
      hint: 'When one of your reports looks like one at a partner’s portal, it appears here.',
    },
  },
  reports: {
    child: 'This is a child',
    maybeChild: 'The age is not exact, and this may be a child',
    unknown: 'No age is given, so this may be a child',
  },
  talk: {
    release: {
      question: 'Pass this message on?',
      means: 'The other side can then read the whole text, with any link, number or address in it.',
      done: 'Passed on: a message about {{title}}',
    },
    discard: {
      question: 'Discard this message?',
      means: 'The other side never sees it. This cannot be undone.',
      done: 'Discarded: a message about {{title}}',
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
    hideQuestion: 'Hide this report?',
    unlists: 'It keeps its outcome, and leaves the public lists now.',
  },
  openClaim: 'Open the claim',
  gone: 'This has changed or left the queue. A colleague may have dealt with it.',
  catchUp: 'Bring the desk up to date',
  calls: {
    dial: 'Call {{phone}}',
    noName: 'No name given',
    noNumber: 'There is no phone number',
    noNumberHint:
      'Look for another way to reach them, such as the report’s notes. If there is none, give up and say why.',
    news: 'What to tell them',
    since: 'Waiting since {{time}}',
    report: 'Report',
    reportGone: 'The report has been deleted.',
    email: 'Email, which the news did not reach',
    attempts: 'Attempts so far',
    note: 'Note on this attempt',
    gone: 'This call is no longer needed: a colleague has just ended it, or newer news has replaced it. Nothing more was recorded.',
    results: {
      reached: 'Reached and told',
      'no-answer': 'No answer',
      'wrong-number': 'Wrong number',
      'given-up': 'Give up',
    },
    done: {
      reached: 'Told: {{name}}',
      'no-answer': 'No answer: {{name}} stays on the list',
      'wrong-number': 'Wrong number: {{name}} stays on the list',
      'given-up': 'Given up: {{name}} has not been told',
    },
    giveUp: {
      question: 'Give up on this call?',
      means: '{{name}} leaves the list without having been told.',
      reason: 'Why?',
    },
    check: {
      why: 'Why to call',
      title: 'Ask, and tell them nothing yet',
      how: 'Networks give unused numbers to new customers, so this report is kept from whoever has the number now. Ask whom they reported, and for something that only the reporter knows.',
      same: 'It is the same person: give the report back',
      sameQuestion: 'Give the report back?',
      sameMeans:
        'Whoever signs in with {{phone}} can then read and change the report, and read its messages.',
      sameDone: 'Given back: {{name}} has the report again',
      other: 'It is someone else',
      otherQuestion: 'Keep the report from them?',
      otherMeans:
        'The call ends, and the report stays with staff. Then take this number off the report’s contact details, so that nobody calls a stranger with its news.',
      otherNote: 'Someone else has this number now.',
      otherDone: 'Ended: the report stays with staff',
    },
    death: {
      title: 'Take your time, and go in person if you can',
      how: 'Make sure first of whom you are speaking to, and that they are not alone or on the road. Say it plainly and kindly, and tell them whom they can contact next. Leave no message, and send no text.',
      noNumberHint:
        'They may have to be visited. Look in the report and its notes for a way to find them.',
      inPerson: 'Told in person',
      byPhone: 'Told by phone',
      question: 'Has {{name}} been told?',
      means:
        'Record this only once they have heard it. When nobody is left to tell, the case closes, any public alert ends, and its reporters can read the outcome on their page.',
      giveUpMeans:
        '{{name}} leaves the list without having been told. When nobody is left to tell, the case closes.',
    },
  },
  overdue: 'Overdue cases',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    desk: typeof desk;
  }
}

export default desk;
