const returns = {
  offices: 'Our offices',
  office: {
    address: 'Address',
    hours: 'Opening hours',
    phone: 'Phone',
  },
  handIn: {
    title: 'Where to hand it in',
    text: 'You can leave it with our staff here. Give them your report’s reference.',
  },
  pickUp: {
    ready: 'Where to collect it',
    bring: 'Bring proof of who you are, and give the reference',
    moving: 'Please do not travel yet',
    movingText: 'It is being moved. We will tell you where to collect it.',
    missingText: 'We cannot find it just now. We will tell you if it turns up.',
    sent: 'It was sent to you by courier',
    carrier: 'Carrier: {{carrier}}',
    tracking: 'Tracking number:',
    sentText: 'If it does not arrive, tell our staff.',
    proxy: 'Someone has collected it for you',
    proxyText: 'It was given to {{name}}. If you did not send them, tell our staff at once.',
  },
  place: {
    inTransit: 'It is in transit',
    inTransitText:
      'It was sent, and no office has received it. It cannot be handed over until one has.',
    elsewhere: 'It is at {{office}}, not at {{home}}',
    elsewhereText:
      'The receipt will name {{office}}. If you have it in front of you, change its office first.',
  },
  method: {
    label: 'It goes to',
    collection: 'The owner',
    proxy: 'Someone they sent',
    courier: 'A courier',
  },
  receiver: {
    proxy: 'Full name of who collects',
    courier: 'Addressed to',
  },
  onBehalfOf: 'Owner’s full name',
  authority: 'How their authority was checked',
  authorityHint: 'For example: signed letter seen, and the owner confirmed by phone.',
  carrier: 'Carrier',
  trackingNumber: 'Tracking number',
  addresseeHint: 'For example: the owner gave the address when we rang the number on their claim.',
  parts: {
    container: 'It is inside another item',
    alone: 'Take it out, and hand it over alone',
    whole: 'Hand over that item too, with its contents',
    inside: 'What is inside it',
    alsoInside: 'What else is inside',
    nobody: 'No approved claim or confirmed match.',
    'same-owner': 'The same owner waits for it: {{name}}.',
    'someone-else': 'Someone waits for it who may be another person: {{name}}.',
    unnamed: 'no name given',
    openClaims: 'Undecided claims, which end if it goes: {{number}}.',
    decide: 'Say whose it is before you go on.',
    goes: 'It goes along',
    sameOwner: 'I have checked that the owner is the same',
    stays: 'I have taken it out, and it stays here',
  },
  receipt: {
    sentOn: 'Sent by courier to {{name}} on {{time}}.',
    office: 'Office',
    alongWith: 'Together with',
    onBehalfOf: 'On behalf of',
    authority: 'Authority check',
    courierSigns: 'Signature for the carrier',
    declare: {
      proxy:
        'By signing, the receiver confirms that they have received what is named above for its owner, who has asked them to.',
      courier:
        'By signing, the carrier confirms that they have taken what is named above for delivery. This is no proof that it has arrived.',
    },
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    returns: typeof returns;
  }
}

export default returns;
