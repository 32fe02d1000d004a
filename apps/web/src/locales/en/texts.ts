const texts = {
  detail: 'The gateway said: {{detail}}',
  causes: {
    connection: 'Nothing answers at the gateway’s address.',
    timeout: 'The gateway’s address did not answer in time.',
    certificate: 'The gateway’s certificate is not valid.',
    address_private: 'The gateway is on a private network, which the operator has not allowed.',
    address_unknown: 'No server has the name in the gateway’s address.',
    address_invalid: 'The gateway’s address must start with https://.',
    outbox: 'The folder for texts cannot be written to.',
  },
  gateway: {
    title: 'Gateway',
    on: 'Texts go through {{name}}',
    onMeans: 'People can sign in by phone and get news by text. A test shows whether texts arrive.',
    spare: '{{name}} is on too, but carries only the tests that you send through it.',
    alsoOutbox: 'Each text is also written to a folder on the server.',
    outbox: 'No text reaches a phone',
    outboxMeans:
      'Texts are only written to a folder on the server, for trying things out. Set up a gateway before real people use this portal.',
    none: 'This portal sends no texts',
    noneMeans: 'Set up a gateway, and people can sign in by phone and get news by text.',
    setUp: 'Set up {{name}}',
    settings: 'Settings of {{name}}',
  },
  test: {
    title: 'Test',
    phone: 'Mobile number',
    hint: 'A test counts against the budget.',
    send: 'Send a test',
    lost: 'This may be out of date',
  },
  today: {
    title: 'Used today',
    all: 'All texts: {{used, number}} of {{budget, number}}',
    codes: 'Sign-in codes: {{used, number}} of {{budget, number}}',
    hint: 'Sign-in codes may use half of the budget, and the last fifth is kept for decisions, such as pick-up codes. The count starts again at midnight in the portal’s time zone.',
    allSpent:
      'Today’s budget is used up. Nobody can sign in by phone, and news goes to the desk’s list of calls. Raise the budget to send more.',
    codesSpent:
      'Nothing is left for sign-in codes, so nobody can sign in by phone today unless you raise the budget. Decisions are still texted.',
  },
  limits: {
    title: 'Limits',
    countries: 'Countries that texts may go to',
    countriesHint:
      'Allow only those that you need. Fraudsters use sign-in forms to run up bills for texts abroad.',
    remove: 'Remove {{name}}',
    another: 'Another country',
    choose: 'Choose a country',
    add: 'Add',
    noCountry: 'Add at least one country',
    budget: 'Daily budget',
    budgetHint: 'How many texts may go out in a day. A long one counts once for each of its parts.',
    badBudget: 'Enter a whole number from 0 to 1,000,000',
  },
  log: {
    title: 'Recent texts',
    lead: 'Each is listed for 30 days, without its words. “Sent” means that the gateway took it, and “Delivered” that the phone got it.',
    empty: 'No recent texts',
    emptyHint: 'Sign-in codes, news and tests appear here, with what became of each.',
    more: 'Show more texts',
    parts: '{{segments}} parts',
    purposes: {
      code: 'Sign-in code',
      news: 'News',
      test: 'Test',
    },
  },
  states: {
    waiting: 'Waiting',
    sending: 'No answer yet',
    sent: 'Sent',
    written: 'Written to a folder',
    delivered: 'Delivered',
    failed: 'Failed',
  },
  means: {
    waiting: 'It has not left yet.',
    sending:
      'The gateway has not said whether it took the text. It will not be sent a second time.',
    sent: 'The gateway took it, but has not reported that it arrived. Look at the phone. If the text is there and this does not change, delivery reports are not reaching the portal.',
    written: 'It is in a folder on the server. No phone got it, as there is no gateway.',
    delivered: 'The network reports that the phone got it.',
    failed: 'It did not arrive.',
  },
  failures: {
    budget: 'The day’s budget was used up.',
    'no-gateway': 'The gateway was turned off before the text could leave.',
    'gateway-down':
      'The gateway could not be reached, or took no texts. Check its settings, and that it is running.',
    refused:
      'The gateway refused it. Check the number, the gateway’s settings and your credit there.',
    undelivered:
      'The network could not deliver it. The phone may be off, or the number out of use.',
    unreachable:
      'It was not sent: its reader has stopped texts or changed their number, or its country is no longer allowed.',
    outdated: 'It was not sent, as it was out of date before it could leave.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    texts: typeof texts;
  }
}

export default texts;
