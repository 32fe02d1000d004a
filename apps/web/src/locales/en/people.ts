const people = {
  on: 'On',
  turnOff: 'Turn off',
  continue: 'Continue',
  noPassword: 'You sign in with your organisation’s account, so you have no password here.',
  status: {
    heading: 'Status',
    any: 'Any status',
    active: 'Active',
    disabled: 'Disabled',
    twoStep: 'Two-step',
    on: 'On',
    off: 'Off',
    due: 'To be set up',
  },
  access: {
    erase: {
      label: 'Erase',
      question: 'Erase this person’s data?',
      warning:
        'The account {{email}}, its reports, photos and messages are erased for good. Do this only when they have asked for it.',
      done: 'Erased.',
    },
    disable: {
      label: 'Disable',
      question: 'Disable this account?',
      warning:
        '{{email}} is signed out at once, cannot sign in and gets no messages. Nothing is deleted, and you can enable the account again.',
      done: 'The account is disabled.',
    },
    enable: {
      label: 'Enable',
      question: 'Enable this account?',
      warning: '{{email}} can then sign in again, with the role shown in the list.',
      done: 'The account is enabled.',
    },
    reset: {
      label: 'Reset two-step',
      question: 'Reset two-step verification?',
      warning:
        '{{email}} is signed out, and can then sign in without a code. First make sure that the request is really theirs, in person or on a number that you know.',
      done: 'Two-step verification has been reset.',
    },
  },
  invitations: {
    invite: 'Invite someone',
    emailHint: 'They get a link that works for {{days}} days.',
    language: 'Language of the email',
    send: 'Send invitation',
    sent: 'An invitation is on its way to {{email}}.',
    pending: 'Pending invitations',
    from: 'From {{name}}',
    until: 'Valid until {{time}}',
    expired: 'Expired',
    resend: 'Send again',
    revoke: 'Withdraw',
    revoked: 'The invitation to {{email}} is withdrawn.',
    more: 'Show more invitations',
    noMailServer:
      'This installation has no mail server, so invitations are saved in its mail folder instead of being sent. Whoever runs it can pass them on.',
  },
  invitation: {
    title: 'Your invitation',
    lead: 'An invitation opens from the link in its email.',
    as: {
      user: '{{name}} has invited you to use this portal.',
      staff: '{{name}} has invited you to join this portal’s staff.',
      admin: '{{name}} has invited you to be an admin of this portal.',
    },
    invalid:
      'This link does not work. It may have expired, been used or been replaced by a newer one. If you have accepted already, sign in. Otherwise ask for a new invitation.',
    hasAccount: '{{email}} has an account here already. Accept, and then sign in as you always do.',
    signedIn: 'You are signed in as {{email}}. Accepting signs you in to the new account instead.',
    accept: 'Accept invitation',
    accepted: 'You have accepted the invitation.',
  },
  twoStep: {
    title: 'Two-step verification',
    setUp: 'Set up two-step verification',
    why: {
      off: 'Signing in also asks for a code from an app on your phone, so a stolen password is not enough.',
      due: 'This portal asks its staff for a code from a phone app when they sign in. Set that up to go on.',
      on: 'Your old phone and recovery codes work until you have set up the new one.',
      byText:
        'Signing in also asks for a code from an app on your phone, so a texted code alone is not enough.',
    },
    proofHint: 'To check that it is you.',
    scanTitle: 'Connect your app',
    scanLead:
      'Scan this with any authenticator app, such as Google Authenticator or Microsoft Authenticator.',
    qrCode: 'QR code for your authenticator app',
    cannotScan: 'Cannot scan it? Type this key into the app:',
    copyKey: 'Copy key',
    openApp: 'Open in an app on this phone',
    turnOn: 'Turn on',
    notNow: 'Not now',
    isOn: 'Two-step verification is on.',
    isOff: 'Two-step verification is off.',
    newPhone: 'Move to a new phone',
    turnOffQuestion: 'Turn off two-step verification?',
    signInLead: 'One more step, to check that it is you.',
    lockedOut:
      'Lost both your phone and your recovery codes? Ask an admin of this portal to reset two-step verification for you.',
  },
  code: {
    app: {
      label: 'Code from your app',
      hint: 'The six digits that your authenticator app shows now.',
      other: 'Use a recovery code',
    },
    recovery: {
      label: 'Recovery code',
      hint: 'One of the codes that you saved. Each works once.',
      other: 'Use your app',
    },
  },
  recovery: {
    title: 'Recovery codes',
    saveTitle: 'Save your recovery codes',
    lead: 'If you lose your phone, each of these signs you in once. Keep them somewhere other than the phone. We cannot show them again.',
    copy: 'Copy codes',
    download: 'Download',
    saved: 'I have saved them',
    left: 'Recovery codes left: {{left}}',
    renew: 'Make new recovery codes',
    renewWarning: 'The codes that you have now will stop working.',
  },
  rule: {
    lead: 'Anyone can turn it on in their profile. Signing in then also asks for a code from an app on their phone.',
    label: 'Require it of staff and admins',
    hint: 'Those without it must set it up before they can do anything else, even if they are signed in now.',
    required: 'Staff and admins now need two-step verification.',
    notRequired: 'Two-step verification is now optional.',
  },
  signOn: {
    title: 'Single sign-on',
    finishing: 'Signing you in…',
    notFinished: 'We could not sign you in.',
    lead: 'Let people sign in with their work account, from any provider of OpenID Connect. Whoever manages those accounts can give you the details.',
    stepRegister: '1. Register the portal with your provider',
    stepRegisterText:
      'Add a web application there, and give it this as its redirect address (redirect URI).',
    copyAddress: 'Copy address',
    stepEnter: '2. Enter what the provider gives you',
    issuer: 'Provider’s address',
    issuerHint: 'Also called the issuer. For Google it is https://accounts.google.com',
    clientId: 'Client ID',
    clientSecret: 'Client secret',
    secretKept: 'Leave this empty to keep the saved one.',
    label: 'Words on the button',
    defaultLabel: 'Use your work account',
    domains: 'Allowed email domains',
    domainsHint:
      'Such as example.org, with commas between them. If empty, everyone that the provider knows is allowed.',
    newcomers: 'When someone has no account or invitation',
    newcomersHint:
      'If the provider also serves people outside your organisation, as Google does, name your domains above.',
    newcomer: {
      none: 'Turn them away',
      user: 'Make them a user',
      staff: 'Make them staff',
    },
    saved: 'Saved. The button is on the sign-in page.',
    turnOff: 'Turn off single sign-on',
    turnOffQuestion: 'Turn off single sign-on?',
    turnOffWarning:
      'Its settings are deleted, and the accounts stay. People who have no password can get one with “Forgot your password?”.',
    removed: 'Single sign-on is off.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    people: typeof people;
  }
}

export default people;
