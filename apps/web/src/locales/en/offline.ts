const offline = {
  title: 'Outbox',
  write: 'Write a report',
  writeAnother: 'Write another report',
  sendNow: 'Send now',
  clearSent: 'Clear the sent ones from this list',
  empty: {
    title: 'Nothing is waiting to be sent',
    text: 'A report that you write without a connection waits here.',
  },
  waiting:
    'What is not sent is saved on this device only. Open this app when you have a connection, and it is sent by itself.',
  missing: {
    unsure: 'We cannot tell if your report has arrived',
    title: 'Nobody here knows yet',
    text: 'Until your report is sent, nobody here knows that this person is missing. Do not wait for it: call for help, or go to the police.',
  },
  held_one:
    '{{count}} report was written by someone who is no longer signed in. It is sent when they sign in again on this device.',
  held_other:
    '{{count}} reports were written by someone who is no longer signed in. They are sent when that person signs in again on this device.',
  discardHeld: {
    button_one: 'Discard it',
    button_other: 'Discard them',
    question_one: 'Discard {{count}} report of someone else?',
    question_other: 'Discard {{count}} reports of someone else?',
    means:
      'What they wrote is deleted from this device with its photos, and they are not told. Do this only if they will not sign in here again.',
  },
  standing: {
    waiting: 'Not sent',
    unconfirmed: 'No answer yet',
    sending: 'Sending…',
    refused: 'Not accepted',
    sent: 'Sent',
  },
  photos_one: '{{count}} photo',
  photos_other: '{{count}} photos',
  mayHaveArrived:
    'One try got no answer, so we cannot tell if it arrived. Sending it again makes no second report.',
  willRetry: 'Your report is safe, and will be tried again.',
  repeat:
    'An earlier version of this report has reached us, without your latest changes. Discard this one, or send it as a report of its own.',
  sendAsNew: 'Send as another report',
  correct: {
    button: 'Correct it',
    title: 'Correct your report',
    submit: 'Save and send',
    failed: 'Your changes could not be saved on this device',
  },
  discard: {
    button: 'Discard',
    question: 'Discard this report?',
    means: 'It is deleted from this device with its photos, and is not sent from here.',
    mayStay: 'If an earlier try reached us, that report stays.',
  },
  removed: 'Removed from this device',
  reference: 'Your reference:',
  pending: 'Our staff review it first.',
  open: 'Open the report',
  link: {
    title: 'Your private link',
    hint: 'Keep it, to see how your report stands. Anyone who has it can read the report and take it back. It stays on this device for 7 days.',
    copy: 'Copy the link',
    remove: 'Remove from this device',
    question: 'Have you kept the link?',
    means: 'Your report stays with us, but this device cannot show its link again.',
  },
  logout: {
    question: 'Log out and lose what is in the outbox?',
    unsent_one:
      '{{count}} report has not been sent. Logging out deletes it from this device, with its photos.',
    unsent_other:
      '{{count}} reports have not been sent. Logging out deletes them from this device, with their photos.',
    unconfirmed_one:
      '{{count}} report got no answer, and may not have arrived. Logging out deletes it from this device, with its photos.',
    unconfirmed_other:
      '{{count}} reports got no answer, and may not have arrived. Logging out deletes them from this device, with their photos.',
    links_one: 'The private link of {{count}} report sent without an account is removed.',
    links_other: 'The private links of {{count}} reports sent without an account are removed.',
    action: 'Delete and log out',
    stay: 'Stay signed in',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    offline: typeof offline;
  }
}

export default offline;
