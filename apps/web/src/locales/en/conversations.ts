const conversations = {
  neverPay: {
    title: 'Never pay.',
    text: 'If someone asks for money for news or for a safe return, tell our staff.',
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
      address: 'It has a phone number or an email address in it.',
      money: 'It speaks of money.',
      volume:
        'Many messages came from the same account or network. A camp or a mobile carrier can cause that.',
    },
    release: 'Pass it on',
    discard: 'Discard',
  },
  reply: {
    label: 'Your reply',
    withDecision:
      'Ask for more, or write a message to go with your decision, such as where to come.',
    send: 'Send',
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
    final: 'Nobody can write here afterwards, and this cannot be undone.',
  },
  reachStaff: 'Contact our staff',
  about: 'About “{{title}}”, reference {{reference}}.',
  invite: {
    seen: 'Have you seen this person?',
    known: 'Do you know who this is?',
    found: 'Have you found this?',
    ask: 'Is this yours?',
    noAccount: 'You need no account, and need not give your name.',
    byText: 'To claim it, you need only a code that we text to your phone.',
    signIn: 'To claim it, you sign in first. A question needs no account.',
  },
  tip: {
    relayed: 'We pass your message on without your email address or phone number.',
    staffOnly: 'Only our staff read your message.',
    text: 'Your message',
    aboutPerson: 'Write about this person',
    hint: {
      seen: 'What do you know, or what would you like to ask?',
      known: 'Who are they, and how do you know them?',
      found: 'Where and when did you find it? Keep one detail back, to check that it is theirs.',
      ask: 'What would you like to know?',
    },
    name: 'Your name',
    email: 'Your email',
    emailHint: 'To tell you of a reply. Only staff see it.',
    phone: 'Your phone',
    phoneHint: 'Only staff see it.',
  },
  sighting: {
    danger: 'If they are in danger, call the police first.',
    notSeen: 'Not seen them? Send other information, or a question',
    place: 'Where did you see them?',
    placeHint: 'A street, a market or a bus stop, and the town.',
    day: 'Day',
    time: 'Time',
    photo: 'Photo',
    photoHint: 'Only if it is safe to take one. Only our staff see it.',
    chosenPhoto: 'The chosen photo',
    changePhoto: 'Choose another',
    removePhoto: 'Remove the photo',
    preparing: 'Preparing the photo…',
    photoRefused: 'It could not be sent with that photo. Send it without, or choose another.',
    sendWithout: 'Send without the photo',
    text: 'Anything else',
    textHint: 'What they wore, who was with them, which way they went.',
    logged: 'The sighting has been logged.',
  },
  kept: {
    title: 'A message about this report was sent from this device',
    open: 'See the message and any reply',
    hint: 'This device keeps the link for {{days}} days, on the report’s page. If others use the device, have it forget the link.',
    forget: 'Forget on this device',
    question: 'Forget this link?',
    warning:
      'The message stays sent. To read a reply, you will need your own copy of the link, or the one in an email from us.',
    forgotten: 'This device has forgotten the link.',
  },
  sent: {
    title: 'Thank you',
    delivered: 'Your message has been passed on.',
    toStaff: 'Your message is with our staff.',
    held: 'Staff will read your message before it is passed on. They do so when a message has a link, a phone number or an address in it, or speaks of money, and when many come from one network.',
    onDashboard: 'Any reply will be on your dashboard.',
    link: 'Your private link',
    linkHint:
      'Keep it: it is your only way to read a reply. Anyone who has it can read and write as you.',
    linkHintMailed:
      'Replies appear there, and we will email you when one comes. Anyone who has it can read and write as you.',
    copy: 'Copy the link',
    open: 'Open the conversation',
  },
  claim: {
    title: 'This is mine',
    see: 'See your claim',
    again: 'Claim it again',
    lead: 'The finder or our staff will see your name and check your proof.',
    proof: 'What would only the owner know?',
    hint: {
      document: 'For example the date of birth on it, a mark, or what it was kept with.',
      item: 'Say what is inside, how much money if there is any, and the serial number if it has one. A scratch or a sticker helps too.',
    },
    phone: 'Your mobile number',
    phoneHint: 'The code signs you in, with no password. Only staff see your number.',
    byEmail: 'Sign in with an email address instead',
    textMe: 'Text me a code',
    afterCode: 'Your claim is sent once you enter the code.',
    noNumber: 'Its number alone is no proof.',
    loss: 'Your report of the loss',
    lossHint: 'It closes when you collect this.',
    noLoss: 'None chosen',
    tries_one: 'You have {{count}} try left.',
    tries_other: 'You have {{count}} tries left.',
    noTries:
      'You have used all your tries. If it is yours, contact our staff and give the reference {{reference}}.',
    send: 'Send my claim',
  },
  state: {
    sent: 'Sent by courier',
    open: 'Awaiting a decision',
    approved: 'Approved',
    rejected: 'Not approved',
    collected: 'Collected',
    closed: 'Ended',
  },
  code: {
    title: 'Your pick-up code',
    askFirst:
      'Before you travel, ask our staff whether they have it. Its finder may still have to bring it in.',
    atDesk: 'Come to our staff, and give the reference {{reference}}.',
    withFinder: 'Agree below where to meet the finder. Choose a public place, by day.',
    show: 'Show this code when it is handed to you.',
    secret: 'Until then, tell the code to nobody.',
    desk: 'Where to find us: {{location}}',
  },
  next: {
    closed: 'This conversation has ended.',
    collected: 'It has been handed over.',
    rejected: {
      title: 'Your claim was not approved',
      sender:
        'If you are sure that it is yours, contact our staff and give the reference {{reference}}.',
      judge: 'This claim was rejected.',
    },
    approved: {
      title: 'The claimant now has a pick-up code',
      text: 'Hand it over only against that code, and in a public place.',
      atDesk: 'Hand it over only against that code.',
      toBring:
        'A finder who still has it must bring it in first. One whom no message reaches is put in the list of calls.',
      handOver: 'Go to the handover',
    },
    unchecked: 'Nobody has checked whether this is true. Do not go to meet a stranger alone.',
    sent: 'Your claim has been sent',
    waiting: 'You may be asked for more. If it is approved, your pick-up code will appear here.',
    judge:
      'Approve only if the proof tells something that the report does not show. Knowing its number is no proof.',
    judgedByOthers:
      'You can reply here. Our staff, or the account that made the report, will decide.',
    ended: {
      title: 'This claim has ended',
      text: 'There is nothing to collect, and any pick-up code no longer works. Please do not travel for it. If you have a question, give our staff the reference {{reference}}.',
    },
  },
  checks: {
    lead: 'Compared with the private details. This is only a hint, and the claimant does not see it.',
    absent: 'No mention was recognised.',
    money: {
      same: 'Names the same amount: {{words}}',
      partly: 'Names {{words}}, which agrees only in part.',
      different: 'Names another amount: {{words}}',
    },
    contents: 'Also names: {{words}}',
    sameNumber: 'Names the same number.',
    partOfNumber: 'Names a part of the number.',
  },
  hidden: {
    title: 'Private details',
    compare: 'Compare the proof with these. Do not tell them to the claimant.',
    none: 'This report has none. Compare the proof with its photo, or the thing itself.',
  },
  parties: {
    from: 'From',
    to: 'To',
    email: 'Email',
    phone: 'Phone',
    loss: 'Loss',
    relayed: 'Neither side sees the other’s address. Staff can read everything here.',
    withStaff: 'Only the sender and staff can read this.',
  },
  page: {
    tip: 'Conversation',
    claim: 'Claim',
    reference: 'About report {{reference}}',
    reportGone: 'The report is no longer shown.',
    stale: 'New messages could not be loaded',
    private: {
      title: 'This conversation is private',
      text: 'Sign in to read it. If you wrote without an account, open the whole link that you were given.',
    },
    gone: {
      title: 'This conversation is not available',
      text: 'The link may be incomplete or meant for another account, or the report may have been removed.',
    },
  },
  mine: {
    title: 'Messages and claims',
    tip: 'About {{title}}',
    claim: 'Claim for {{title}}',
    more: 'Show older ones',
  },
  decide: {
    approve: {
      button: 'Approve the claim',
      question: 'Approve this claim?',
      means: 'The claimant gets a pick-up code.',
      done: 'Approved: the claim for {{title}}',
    },
    reject: {
      button: 'Reject the claim',
      question: 'Reject this claim?',
      means:
        'It uses one of the claimant’s tries. While the report is open, the claim can be reopened from its page.',
      done: 'Rejected: the claim for {{title}}',
    },
    revoke: {
      button: 'Take back the approval',
      question: 'Take back the approval?',
    },
    reopen: {
      button: 'Reopen the claim',
      done: 'Reopened: the claim for {{title}}',
    },
    withText: 'What you have written goes with it.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    conversations: typeof conversations;
  }
}

export default conversations;
