const alerts = {
  title: 'My alerts',
  about: 'Tell me about',
  channel: {
    app: 'In the app',
    mail: 'By email',
    text: 'By text',
  },
  topic: {
    matches: 'Matches',
    messages: 'Messages and replies',
    claims: 'Claims',
    reports: 'Changes to my reports',
    searches: 'Saved searches',
    'public-alerts': 'Missing people in my areas',
    urgent: 'Urgent cases',
    desk: 'Work for staff',
  },
  failed: 'That change was not saved',
  areas: {
    title: 'Missing person alerts',
    lead: 'When our staff ask the public to look for someone in your areas, we tell you, and again when the alert ends. Choose how under “My alerts”.',
    none: 'You have chosen no area, so you are sent none of these.',
    chosen: 'Your areas',
    everywhere: 'Everywhere',
    addEverywhere: 'Alert me everywhere',
    remove: 'Remove {{area}}',
    full: 'You can have {{most}} areas. Remove one to add another.',
    finder: {
      search: 'Add an area',
      searchHint:
        'Type a place and choose it from the list. For a small place, we add the wider area that it is in.',
      searchFailed: 'Places could not be searched just now. Please try again.',
      nothingFound: 'We know no place of that name. Try a larger one nearby.',
    },
  },
  off: {
    title: 'Stop emails like this one?',
    text: 'We will stop this one kind of email. Your reports and other alerts stay as they are.',
    button: 'Stop these emails',
    done: 'These emails have been stopped',
    result:
      'You will get no more emails under “{{topic}}”. If you have an account, you can turn them on again in your profile.',
    settings: 'Open my alerts',
  },
  confirm: {
    title: 'Get the news of this report?',
    text: 'Someone gave your address as the contact for a report. If you know nothing of it, close this page.',
    button: 'Yes, send me the news',
    done: 'Your address is confirmed',
    result:
      'We will email you the news of report {{reference}}. Each email has a link to stop them.',
  },
  renew: {
    title: 'Keep your report open?',
    text: 'It stays listed, and we go on looking for a match.',
    button: 'Keep it open',
    done: 'Your report stays open',
    result: 'Report {{reference}} has been renewed. We will ask again before it expires.',
  },
  broken: {
    title: 'This link does not work',
    text: 'It may be incomplete or out of date. Open it again from our message.',
    contact: 'Contact our staff',
  },
  textHint: 'We text only the news that matters most, such as a match or a pick-up code.',
  text: {
    title: 'About our text',
    about: 'It was about report',
    open: 'See the news',
    signIn: 'Sign in to see the news',
    alert: 'You asked for missing person alerts. Our staff are looking for someone.',
    alertEnded:
      'The missing person alert {{reference}} has ended. Thank you for looking. Please delete any copy that you have shared.',
    seeAlert: 'See who is missing',
    chooseAreas: 'Change my areas',
    askStaff: 'Our staff can tell you more. Give them this reference.',
    call: 'Call {{phone}}',
    sentTo: 'We text news to {{to}}.',
    stop: 'Stop texts to this number',
    stopped:
      'Texts to {{to}} are stopped. A sign-in code still comes if you ask for one, and our staff may call with important news.',
    start: 'Start texts again',
    broken: 'It works for 30 days. If you typed it, check each letter: capitals matter.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    alerts: typeof alerts;
  }
}

export default alerts;
