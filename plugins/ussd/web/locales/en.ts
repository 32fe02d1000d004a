const en = {
  entry: 'Try it by USSD',
  title: 'On a basic phone',
  lead: 'People without the internet dial a short code. This drawn phone shows the same menu, on the demo’s records.',
  onlyInDemo: 'Only the demo has this page',
  home: 'Go to the home page',
  phone: 'This phone’s number',
  phoneHint: 'Change it to be someone else. Anyone can do so here, so do not use a real one.',
  handset: {
    name: 'Phone',
    screen: 'Screen',
    idle: 'Press Dial to open the menu.',
    answer: 'Your answer',
    dial: 'Dial',
    send: 'Send',
    erase: 'Erase',
    end: 'End',
  },
  ideas: {
    title: 'A story to try',
    report:
      'Report a document that you found. Make up a name, and a number of 8 digits or more. For letters, type in the answer field.',
    publish: 'Sign in as staff, and publish the report.',
    claim: 'Change this phone’s number. Look the document up, and claim it.',
    state:
      'Approve the claim as staff. Dial again from the number that claimed: “Status of my report” shows the pick-up code.',
  },
  gateway: {
    title: 'Connect your gateway',
    text: 'Rent a USSD code from a gateway such as Africa’s Talking, and give it this address as the code’s callback.',
    address: 'Callback address',
    hint: 'Put your secret in place of SECRET.',
    private: 'This portal is private, so the menu only tells callers to use the website.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    ussd: typeof en;
  }
}

export default en;
