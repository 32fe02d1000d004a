const cases = {
  title: 'Cases',
  file: 'Owner and next action',
  save: 'Save',
  me: '{{name}} (you)',
  views: {
    title: 'Which cases',
    mine: 'My cases',
    overdue: 'Overdue',
    urgent: 'Urgent',
    unowned: 'Without an owner',
  },
  empty: {
    mine: {
      title: 'You have no open case',
      hint: 'A case that you take, or that a colleague gives you, stays here until it is closed.',
    },
    overdue: {
      title: 'Nothing is overdue',
      hint: 'A case appears here once the date of its next action has passed.',
    },
    urgent: {
      title: 'No case is urgent',
      hint: 'Urgent cases stay here, taken or not, until they are closed or no longer urgent.',
    },
    unowned: {
      title: 'No person’s case lacks an owner',
      hint: 'Open reports of missing and found people wait here until someone owns them.',
    },
  },
  changed: {
    title: 'This case has changed meanwhile',
    now: 'It now says: {{current}}',
    again: 'If you still want your change, send it again.',
  },
  untaken: {
    title: 'Nobody has taken this urgent case',
    assigned: 'It was given to {{name}}, who has yet to take it.',
    text: 'Staff are alerted again and again until someone does. Whoever takes it becomes its owner.',
  },
  owner: {
    title: 'Owner',
    nobody: 'Nobody',
    has: 'Has an owner',
    take: 'Take this case',
    taken: 'Taken: {{title}} is now under “My cases”.',
    notTaken: '{{name}} (not yet taken)',
    assign: 'Assign',
    question: 'Who owns this case?',
    saved: 'The owner has been saved.',
    urgentHint:
      'This case is urgent. If you give it to a colleague or to nobody, staff are alerted until someone takes it.',
  },
  next: {
    title: 'Next action',
    none: 'None is set',
    by: 'By {{date}}',
    set: 'Set an action',
    change: 'Change',
    done: 'Done',
    wasDone: 'The action is marked as done.',
    saved: 'The next action has been saved.',
    what: 'What is to be done?',
    when: 'By when?',
    whenHint: 'After this day the case counts as overdue.',
  },
  urgent: {
    title: 'Urgency',
    yes: 'First in every queue',
    no: 'Not urgent',
    mark: {
      label: 'Mark as urgent',
      question: 'Mark this case as urgent?',
      means:
        'It goes first in every queue, and its reporter sees that it is urgent. Staff on call are alerted at once, and again until someone takes it.',
      done: 'The case is now urgent.',
      meansMine:
        'It goes first in every queue, and its reporter sees that it is urgent. As it is your own case, nobody is alerted.',
    },
    unmark: {
      label: 'No longer urgent',
      question: 'Is this case no longer urgent?',
      means:
        'It goes back to its usual place in the queues, and staff are no longer alerted to it. Its reporter no longer sees it as urgent.',
      done: 'The case is no longer urgent.',
    },
  },
  alert: {
    title: 'Public alert',
    none: 'None has been raised',
    needsPublic: 'An alert needs a published report that everyone can see.',
    since: 'Raised on {{time}}: {{place}}',
    raise: 'Raise an alert',
    question: 'Raise a public alert?',
    action: 'Raise the alert',
    raised: 'The alert has been raised.',
    means:
      'A banner shows this person to every visitor of the portal, until the case closes or you end the alert. Those who asked for alerts get a message, which cannot be called back.',
    where: 'Send the message to subscribers in',
    everywhere: 'All places',
    reach_one: '{{count}} person has asked for these alerts.',
    reach_other: '{{count}} people have asked for these alerts.',
    noReach: 'Nobody has asked for these alerts, so there will only be the banner.',
    consent: 'Consent to the search was given by {{who}}.',
    noConsent: 'No consent is recorded',
    noConsentHint: 'Ask the family first, if you can.',
    recordConsent: 'Record who agreed',
    end: {
      label: 'End the alert',
      question: 'End this alert?',
      means:
        'The banner goes, and those who were alerted hear that the alert has ended. The case stays open, and its report public.',
      done: 'The alert has ended.',
    },
  },
  restrict: {
    title: 'Staff who see it',
    everyone: 'All staff',
    label: 'Restrict',
    change: 'Change the names',
    question: 'Restrict this case to named staff?',
    action: 'Restrict the case',
    done: 'The case is restricted to the staff you named.',
    who: 'Who may see it',
    whoHint: 'You are always among them.',
    means: {
      only: 'Only the staff you name can see it, and its reporter unless they are staff. Other admins, API keys and exports cannot, and it is not matched with partners.',
      whole: 'This also covers its confirmed match and its merged duplicates.',
      unlisted:
        'The report leaves the public lists, and stays off them if you lift the restriction.',
      alert: 'Its public alert ends.',
      owner: '{{name}} is not named, and stops being its owner.',
    },
    lift: {
      label: 'Lift the restriction',
      question: 'Lift the restriction?',
      means:
        'All staff can see the case again, with its notes, and it can be exported and matched with partners. The report stays off the public lists until you choose otherwise.',
      done: 'The restriction has been lifted.',
    },
  },
  partners: {
    title: 'Partners',
    matched: 'Compared with their reports',
    keptOut: 'Kept out of their matching',
    keepOut: {
      label: 'Keep it out',
      question: 'Keep this report out of partners’ matching?',
      means:
        'No partner’s report or photo search is compared with it. Its matches at partners are deleted on both sides, with all that referrals copied.',
      done: 'The report is kept out of partners’ matching.',
    },
    letIn: {
      label: 'Match with partners',
      question: 'Match this report with partners again?',
      means:
        'Unless the case is restricted, it is compared with partners’ reports. They see only that there is a possible match, and why, until you send a referral.',
      done: 'The report is no longer kept out.',
    },
  },
  death: {
    title: 'A death is recorded, and the family has yet to be told',
    text: 'Nothing has been sent, and they see the case as before. It closes once staff record that they have been told, in person or by phone.',
    toCall: 'Go to the call',
    takeBack: {
      label: 'Take the record back',
      question: 'Was this death recorded by mistake?',
      means:
        'The calls leave the desk, and the case goes on. If it rested on a match with a person who has died, that match is rejected. Anyone who has been told already gets a call to correct it.',
      done: 'The record of the death has been taken back.',
    },
  },
  contact: {
    last: 'Last contact with the family',
    never: 'None logged',
    how: 'How',
    ways: {
      phoned: 'By phone',
      met: 'In person',
      written: 'In writing',
    },
    what: 'With whom, and what was said',
    hint: 'Only staff read this. Nothing is sent.',
    log: 'Log the contact',
    done: 'The contact has been logged.',
  },
  onCall: {
    title: 'On call',
    text: 'Staff on call are alerted to each urgent case, at any hour, until someone takes it.',
    switch: 'On call: {{name}}',
    off: 'Not on call',
    profile: 'Check your contact details and alerts',
    reach: {
      both: 'On call, by text and email.',
      mail: 'On call by email only: no text would arrive.',
      text: 'On call by text only: no email would arrive.',
      neither: 'On call, but neither a text nor an email would arrive.',
    },
    nobody: {
      title: 'Nobody is on call',
      text: 'An urgent case then alerts all staff who may see it.',
    },
    unreached: {
      title: 'Nobody on call would be reached',
      text: 'They would learn of an urgent case only by looking at the portal.',
    },
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    cases: typeof cases;
  }
}

export default cases;
