const en = {
  sandbox:
    'This is the sandbox. Texts go to the simulator of Africa’s Talking, and reach no phone.',
  setup: {
    title: 'In the Africa’s Talking dashboard',
    text: 'Open SMS, then SMS Callback URLs, and paste each address under its name.',
    secret: 'These addresses hold a secret key. Whoever has it can stop the texts to any number.',
  },
  deliveries: {
    label: 'Delivery Reports',
    hint: 'Without it no text is known to have arrived, and staff are asked to call everyone who got news.',
  },
  replies: {
    label: 'Incoming Messages',
    hint: 'For replies such as STOP, if you have a short code.',
  },
  optOuts: {
    label: 'Bulk SMS Opt Out',
    hint: 'For people who opt out through their network.',
  },
  key: {
    replace: 'Replace the key',
    question: 'Replace the key?',
    consequence:
      'The old addresses stop working at once. Delivery reports and replies are lost until you paste the three new ones.',
    done: 'Key replaced. Paste the new addresses in the dashboard.',
  },
  test: {
    title: 'Try it',
    text: 'Send a test to your own phone, and see whether it is reported as delivered.',
    link: 'Send a test',
  },
  audit: {
    'key.replaced': 'Replaced the key for Africa’s Talking’s callbacks',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'africas-talking': typeof en;
  }
}

export default en;
