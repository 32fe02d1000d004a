const en = {
  endpoints: 'Endpoints',
  add: 'Add an endpoint',
  empty: {
    title: 'No endpoints yet',
    text: 'An endpoint is a web address at which another system takes messages. Ask whoever runs that system for it.',
  },
  owner: 'Owner',
  state: { ownerless: 'Stopped', on: 'On', off: 'Paused', failing: 'Failing', gone: 'Gone' },
  staffBadge: 'Sees hidden details',
  types: {
    report: {
      created: 'Report posted',
      updated: 'Report changed',
      resolved: 'Report resolved',
      restored: 'Report restored',
      removed: 'Report removed',
    },
    test: 'Test message',
  },
  views: { public: 'Only what any visitor can see', staff: 'Everything that staff can see' },
  form: {
    editTitle: 'Edit the endpoint',
    url: 'Address',
    urlHint: 'It starts with https://',
    name: 'Name',
    events: 'When to send',
    eventsHint: 'It is always told when a report that it was sent is removed.',
    noEvents: 'Choose at least one',
    view: 'What it gets',
    staffWarning:
      'This address will get contact details, document numbers, hidden reports and reports of found children. Choose this only for a system that you trust as you trust your staff.',
    add: 'Add',
    save: 'Save',
  },
  secret: {
    title: 'Copy the secret now',
    text: 'The other system uses it to check that a message comes from you. It is not shown again.',
    label: 'Signing secret',
    done: 'Done',
  },
  rotate: {
    title: 'Replace the secret',
    question: 'When should the old secret stop working?',
    day: 'In 24 hours, so that no message is refused',
    now: 'At once, because it has leaked',
    action: 'Replace',
  },
  actions: {
    takeOver: 'Take over',
    edit: 'Edit',
    pause: 'Pause',
    resume: 'Resume',
    delete: 'Delete',
  },
  deleting: {
    question: 'Delete this endpoint?',
    warning:
      'Its secret, its log and the messages that are waiting are deleted. It will not be told when the reports that it was sent are removed.',
  },
  notes: {
    ownerless:
      'Its owner is no longer an admin, so nothing is sent. Take it over only if you know and trust the system at this address. Then replace the secret, which they may still know.',
    off: 'Nothing is sent while it is paused. Removals are logged as failed, so that you can send them afterwards.',
    gone: 'The other system answered that this address is gone (410), so sending was paused. Correct the address if need be, then resume.',
    private: 'Visitors see nothing on a private portal, so this endpoint gets no reports.',
    overlap: 'The old secret also works until {{time}}.',
  },
  log: {
    title: 'Messages of the last 30 days',
    test: 'Send a test',
    replayFailures: 'Send failed ones again',
    replaying: 'The failed messages are being sent again.',
    empty: 'Nothing has been sent yet',
    emptyHint: 'Send a test to see whether the other system takes messages.',
    more: 'Show older messages',
    try: 'Try {{number}}, {{time}}, {{ms, number}} ms',
    nextTry: 'Next try: {{time}}',
    replay: 'Send again',
    report: 'Open the report',
  },
  status: { pending: 'Waiting', delivered: 'Delivered', failed: 'Failed', skipped: 'Skipped' },
  causes: {
    none: 'Accepted ({{status}}).',
    rejected: 'The other system answered with an error ({{status}}).',
    redirect: 'The address leads on to another ({{status}}). Enter the final address.',
    gone: 'The other system says that the address is gone ({{status}}).',
    timeout: 'No answer came in time.',
    certificate: 'The server’s security certificate was not accepted.',
    connection: 'The connection failed, or the answer could not be read.',
    address_invalid: 'The address must start with https://',
    address_private: 'The address leads to a private network, which the operator has not allowed.',
    address_unknown: 'No server with this name was found.',
  },
  audit: {
    'endpoint.created': 'Added a webhook endpoint',
    'endpoint.updated': 'Changed a webhook endpoint',
    'owner.left': 'Stopped a webhook endpoint, as its owner left',
    'endpoint.taken-over': 'Took over a webhook endpoint',
    'endpoint.deleted': 'Deleted a webhook endpoint',
    'secret.rotated': 'Replaced a webhook’s secret',
    'test.sent': 'Sent a test webhook',
    'message.replayed': 'Sent a webhook again',
    'failures.replayed': 'Sent failed webhooks again',
  },
  unsent: {
    endpoint_off: 'Not sent: the endpoint was paused.',
    stopped: 'Not sent: the plugin was off, or the portal had a fault.',
    out_of_view: 'Not sent: the endpoint may no longer see this report.',
    back_in_view: 'Not sent: the report has come back since.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    webhooks: typeof en;
  }
}

export default en;
