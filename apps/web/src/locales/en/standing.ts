const standing = {
  takenOver: {
    title: 'Staff look after this now',
    text: 'Thank you for reporting it. To change or remove the report, please ask our staff.',
  },
  merged: {
    title: 'This report was merged with another',
    text: 'Both are about the same case. The search goes on in the other one.',
    open: 'Open the other report',
  },
  located: {
    title: 'The person you were looking for has been located',
    text: 'They have asked not to be contacted. An adult has the right to choose this, so we cannot say where they are. We know that this may be hard to read.',
  },
  unconfirmed:
    '{{email}} gets no news of this report yet. We have sent a link there, to confirm the address.',
  forStaff: {
    title: 'For staff only',
    text: 'The public sees a found person only once staff publish the report. It is matched with missing people either way.',
  },
  urgent: {
    title: 'This report is urgent',
    text: 'It goes to the front of the queue, and we alert our staff until one of them takes it on.',
  },
  deceased: {
    title: 'We are so sorry',
    text: 'This search has ended. Our staff are here whenever you would like to talk.',
  },
  transferred: {
    title: 'This case has been transferred',
    text: 'It is closed here. Our staff can tell you whom to ask from now on.',
  },
  restricted: 'This case is restricted. Of the staff, only those who are named can see it.',
  closed: 'This report is closed.',
  record: { condition: 'Condition', facility: 'Facility', consent: 'Search agreed by' },
  condition: { well: 'Well', injured: 'Injured', unconscious: 'Unconscious', deceased: 'Deceased' },
  hiddenReason: 'The reason from staff: {{reason}}',
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    standing: typeof standing;
  }
}

export default standing;
