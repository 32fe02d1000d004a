const en = {
  setup: {
    title: 'In Kannel’s configuration',
    text: 'Add these lines to kannel.conf, and restart Kannel. Without them it cuts long texts short and passes on no replies. Delivery reports need no address here: each text carries its own.',
    secret: 'The last line holds a secret key. Whoever has it can stop the texts to any number.',
  },
  key: {
    replace: 'Replace the key',
    question: 'Replace the key?',
    consequence:
      'The old key stops working at once. Replies such as STOP are lost until Kannel has the new last line.',
    done: 'Key replaced. Copy the new last line to Kannel.',
  },
  test: {
    title: 'Try it',
    text: 'Send a test to your own phone, and see whether it is reported as delivered.',
    link: 'Send a test',
  },
  audit: {
    'key.replaced': 'Replaced the key for Kannel’s replies',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    kannel: typeof en;
  }
}

export default en;
