const conversations = {
  neverPay: {
    title: 'Never pay.',
    text: 'If someone asks for money for news, or to return a person or a thing, tell our staff.',
  },
  party: {
    you: 'You',
    staff: 'Staff',
    finder: 'The finder',
    reporter: 'The reporter',
    tip: 'A member of the public',
    claim: 'The claimant',
    named: {
      tip: '{{name}} (member of the public)',
      claim: '{{name}} (claimant)',
    },
  },
  thread: {
    title: 'Messages',
    proof: 'Proof',
  },
  held: {
    badge: {
      held: 'Held',
      discarded: 'Not passed on',
    },
    toAuthor: {
      held: 'Staff will read this before it is passed on.',
      discarded: 'Staff have kept this message back.',
    },
    reason: {
      link: 'It has a link in it.',
      address: 'It has a phone number or an e-mail address in it.',
      money: 'It speaks of money.',
    },
    release: 'Pass it on',
    discard: 'Discard',
  },
  reply: {
    label: 'Your reply',
    withDecision:
      'Ask for more, or write a message to go with your decision, such as where to come.',
    send: 'Send',
    approve: 'Approve the claim',
  },
  ending: {
    close: {
      button: 'End the conversation',
      question: 'End this conversation?',
    },
    withdraw: {
      button: 'Withdraw my claim',
      question: 'Withdraw your claim?',
    },
    reject: {
      button: 'Reject the claim',
      question: 'Reject this claim?',
    },
    revoke: {
      button: 'Take back the approval',
      question: 'Take back the approval?',
    },
    final: 'Nobody can write here afterwards, and this cannot be undone.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    conversations: typeof conversations;
  }
}

export default conversations;
