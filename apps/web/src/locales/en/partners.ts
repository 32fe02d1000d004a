const partners = {
  more: 'Show more',
  terms: {
    title: 'What a partnership means',
    both: 'It begins once the admins of both portals have asked for it. Either can end it at once.',
    matches:
      'Your open reports, old and new, are compared with theirs. Each side’s staff see that there is a possible match, how strong it is and why, but no name, number or photo.',
    referrals:
      'Details cross only in a referral, for which a member of staff ticks each field and photo. Both audit logs record it.',
    photos:
      'If you match people, each side’s staff can ask by photo whether the other has someone alike. They learn only how alike.',
    never:
      'A reporter’s contact details never cross. A restricted case, or one that staff keep from partners, takes no part.',
  },
  own: {
    title: 'For the other side',
    label: 'This portal’s address',
    hint: 'Give it to their admin, who enters it under Settings, Partners.',
  },
  subjects: {
    label: 'What to match',
    person: 'People',
    document: 'Documents',
    none: 'Choose people, documents or both.',
  },
  ask: {
    title: 'Add a partner',
    address: 'The other portal’s address',
    addressHint:
      'Paste the address that their admin gave you, or type the part before its first dot.',
    noAddress: 'Enter the other portal’s address.',
    otherDomain:
      'This is not a subdomain of this platform. Ask their admin for the address on their Partners page.',
    listed: 'This portal is in your list already. Change it there.',
    submit: 'Ask to be partners',
    waiting: 'Saved. It begins once {{name}} asks for the same.',
    active: 'Saved. You and {{name}} are partners.',
  },
  list: {
    title: 'Partners and requests',
    empty: 'This portal has no partners',
    emptyHint:
      'A hospital, a police station or a bus company on this platform may have whom or what you are looking for.',
    active: 'Active',
    waiting: 'Waiting',
    agreed: {
      person: 'People are matched.',
      document: 'Documents are matched.',
    },
    asked: {
      person: 'You have asked to match people, and they have not.',
      document: 'You have asked to match documents, and they have not.',
    },
    notTold: 'They are not told of your request. Give their admin this portal’s address.',
  },
  change: {
    open: 'Change',
    title: 'What to match with {{name}}',
    submit: 'Save',
    ends: 'The matches of what you take out are deleted on both sides, with all that their referrals copied.',
  },
  end: {
    action: 'End partnership',
    question: 'End the partnership with {{name}}?',
    stops: 'Matching stops at once, for both portals.',
    deletes:
      'Every match between you is deleted on both sides, with all that referrals copied. Your own reports stay.',
    confirmed:
      'A confirmed match that awaits its handover ends too. Whoever was told of it gets a message, or staff get a call to make.',
    again: 'To begin again, both admins must ask again.',
    done: 'The partnership with {{name}} has ended.',
  },
  withdraw: {
    action: 'Withdraw request',
    question: 'Withdraw the request to {{name}}?',
    means:
      'Nothing is matched with them now. If they have agreed since you opened this page, this ends the partnership and deletes its matches.',
    done: 'The request to {{name}} has been withdrawn.',
  },
  case: {
    title: 'Matches at partners',
    others: 'Weak and set aside',
    loadFailed: 'Matches at partners could not be loaded',
    overtaken:
      'This match has changed or ended meanwhile. A colleague or the partner may have been first. Please look at how it stands now.',
  },
  queue: {
    sent: 'Referral sent',
    received: 'Referral received',
  },
  match: {
    suggested: 'A possible match at {{partner}}',
    confirmed: 'A confirmed match at {{partner}}',
    rejected: 'A rejected match at {{partner}}',
    desk: 'Their desk',
    calls: 'Open the calls',
  },
  stages: {
    unreferred:
      'Neither side sees the other’s report. Send a referral, so that their staff can compare the two.',
    sent: 'It is their turn: they can confirm your referral, or send one of their own. If it cannot wait, contact their desk.',
    received: 'Compare what they have sent with our report. Confirm only if you are sure.',
    rejected:
      'Staff here or there said that they are not the same. A new referral reopens the match.',
    handOver:
      'The handover is ours to record, when the right person comes. That closes the case here and at {{partner}}.',
    awaitsPerson:
      'This case now waits for {{partner}} to record the handover, which closes it. Agree with their desk where and when the family should come.',
    awaitsDocument:
      'This case now waits for {{partner}} to record the handover, which closes it. Tell the owner to collect the document there.',
    tellFamily:
      'A death is recorded, and the family has yet to be told. No message tells them: staff must, by phone or in person.',
    theyTellFamily:
      'The staff of {{partner}} must now tell the family of the death. Both cases close once they have.',
    closed: 'Our report is closed, so there is nothing to decide here.',
  },
  refer: {
    open: 'Send a referral',
    title: 'Referral to {{partner}}',
    lead: 'Their staff get only what you tick, with your name and the reference {{reference}}.',
    reopens: 'This reopens the match for both sides.',
    photos: 'Photos to send',
    photo: 'Photo {{number}}',
    fields: 'Details to send',
    fieldsHint: 'An ID number that stands inside a text is masked.',
    field: '{{label}}: {{value}}',
    message: 'Message',
    condition:
      'This person has died. Tick Condition, so that the partner knows it before confirming.',
    warning:
      'What they have seen cannot be unseen. The audit logs of both portals record this referral.',
    empty: 'Tick something to send, or write a message.',
    submit: 'Send referral',
    done: 'Referral sent to {{partner}}: {{title}}',
  },
  log: {
    title: 'Referrals',
    sent: 'Sent to {{partner}}',
    received: 'Received from {{partner}}',
    formerStaff: 'A former member of staff',
    reference: 'Reference',
    photos_one: '{{count}} photo',
    photos_other: '{{count}} photos',
  },
  sheet: {
    ours: 'Our report',
    theirs: 'From {{partner}}',
    notSent: 'Not sent',
    ourPhoto: 'Photo in our report',
    theirPhoto: 'Photo from {{partner}}',
  },
  confirm: {
    action: 'Confirm match',
    question: 'Confirm this match, for both portals?',
    told: 'Those who reported, here and there, are told that a match is confirmed. No message says where to go, so the staff who took the report of the loss also get a call to make.',
    weHold: 'The handover is then ours to record, and closes both cases.',
    theyHold: '{{partner}} then records the handover, which closes both cases.',
    adult: 'Ask an adult first whether they want contact.',
    alive:
      'If the person is alive, those who reported are told of the match, by a message or by a call from staff. {{partner}} then records the handover, which closes both cases.',
    mayHaveDied:
      'If their report is of someone who has died, the family gets no message and sees no change. The death is recorded on this case, and our staff must tell them by phone or in person.',
    deceased:
      'This person has died, so the family gets no message. The death is recorded at {{partner}}, whose staff must tell them by phone or in person. Both cases close after that.',
    done: 'Confirmed with {{partner}}: {{title}}',
  },
  decline: {
    means:
      'Only for an adult who has said so. The case closes here and at {{partner}}. The news for the family is that the person has been located and asks not to be contacted. They learn nothing of the place.',
    done: 'Closed with no contact: {{title}}',
  },
  reject: {
    action: 'Not the same',
    question: 'Say that they are not the same?',
    means:
      'The match is set aside here and at {{partner}}, and whatever referrals copied is deleted on both sides. A new referral would reopen it.',
    confirmed:
      'Whoever was told of the match gets a message that it no longer stands, or staff get a call to make. This is hard news, so please speak to them too.',
    death:
      'If the death was recorded because of this match, that record is taken back. Anyone who has been told of it already must hear this from staff.',
    done: 'Not the same as at {{partner}}: {{title}}',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    partners: typeof partners;
  }
}

export default partners;
