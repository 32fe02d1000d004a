const branding = {
  identity: 'Name and logo',
  name: 'Portal name',
  remove: 'Remove',
  preview: { title: 'Preview', screen: 'Screen', phone: 'Phone', computer: 'Computer' },
  files: {
    choose: 'Choose a file',
    replace: 'Replace',
    sending: 'Sending the file…',
    limit: 'Up to {{max}} MB, published as soon as you choose it.',
    tooLarge: 'This file is larger than {{max}} MB. Choose a smaller one.',
    logo: {
      label: 'Logo',
      hint: 'Heads every page and email. A wide logo takes the place of the name.',
    },
    icon: { label: 'Icon', hint: 'A square picture for browser tabs and home screens.' },
    hero: { label: 'Picture', hint: 'Takes the place of the drawing.' },
    video: { label: 'Video file', hint: 'MP4 or WebM. Takes the place of the built-in clip.' },
  },
  colours: {
    title: 'Colours',
    accent: { label: 'Main colour', hint: 'For buttons, links and bands.' },
    highlight: { label: 'Second colour', hint: 'For small symbols and the drawing.' },
    pick: { accent: 'Pick the main colour', highlight: 'Pick the second colour' },
    adjusted: {
      accent: 'Text would be hard to read in this colour, so pages show it darker, as {{colour}}.',
      highlight: 'This would be lost on the main colour, so pages show it lighter, as {{colour}}.',
    },
  },
  fonts: {
    title: 'Fonts',
    lead: 'Each device uses the nearest font that it has, so visitors download none.',
    headings: 'Font of headings',
    body: 'Font of text',
    names: {
      sans: 'Plain',
      humanist: 'Friendly',
      rounded: 'Rounded',
      condensed: 'Narrow',
      serif: 'Classic',
      slab: 'Sturdy',
    },
  },
  versions: {
    label: 'Language of the texts',
    lead: 'You can write each text in each language. Where you leave one empty, readers get the version in {{language}}.',
  },
  hero: { title: 'Top of the home page', headline: 'Headline', text: 'Introduction' },
  contact: {
    title: 'Contact details',
    phone: 'Phone',
    email: 'Email',
    location: 'Where to find you',
  },
  about: {
    title: 'About',
    label: 'About your organisation',
    hint: 'Leave an empty line between paragraphs.',
  },
  team: {
    title: 'Team',
    lead: 'People or desks that visitors may deal with. The home page shows the first four.',
    member: 'Team member {{position}}',
    name: 'Name',
    role: 'Role',
    bio: 'A few words',
    add: 'Add a team member',
    up: 'Move team member {{position}} up',
    remove: 'Remove team member {{position}}',
  },
  video: {
    title: 'Video',
    heading: 'Title of the video',
    text: 'What the video says',
    textHint: 'For people who cannot watch or hear it.',
  },
  emergency: {
    title: 'Emergency numbers',
    lead: 'Shown to someone who reports a person.',
    entry: 'Emergency number {{position}}',
    service: 'Service',
    number: 'Number',
    add: 'Add a number',
    remove: 'Remove emergency number {{position}}',
  },
  region: {
    languagesTitle: 'Languages',
    language: 'Default language',
    languageHint: 'For people who have not chosen one.',
    languages: 'Languages on offer',
    languagesHint:
      'If you switch one off, its readers get pages and emails in the default language.',
    title: 'Region',
    country: 'Country',
    countryHint: 'A phone number without a country code is taken to be from here.',
    timeZone: 'Time zone',
    timeZoneHint: 'Decides which day is today, and the times that pages show.',
    dateOrder: 'Order of dates',
    orders: {
      'day-first': 'Day first: {{date}}',
      'month-first': 'Month first: {{date}}',
      'year-first': 'Year first: {{date}}',
    },
  },
  domain: {
    always: 'Your portal can always be reached at',
    add: 'Add your own domain',
    label: 'Domain name',
    hint: 'Such as lost.example.org. You, or whoever looks after the domain, will add two DNS records.',
    continue: 'Continue',
    waiting: 'Not verified yet',
    verified: 'Verified',
    lapsed: 'No longer verified',
    lapsedHint:
      'The TXT record is gone or has changed, so your portal has stopped answering at this address. Put the record back. Then press Verify, or wait for the next check.',
    instructions:
      'Add both records where the domain’s DNS is managed, then press Verify. From then on, links in emails and the return address of single sign-on use this domain.',
    inUse:
      'Your portal now answers at this address, and emails link to it. Keep both records in place.',
    records: {
      CNAME: 'A CNAME record, which leads visitors here',
      TXT: 'A TXT record, which shows that the domain is yours',
    },
    name: 'Name',
    value: 'Value',
    verify: 'Verify',
    remove: 'Remove domain',
    removeQuestion: 'Remove {{domain}}?',
    removeWarning: 'Links to it stop working, also in emails that were already sent.',
  },
  setUp: {
    title: 'Set up your portal',
    finished: 'Your portal is ready',
    progress: '{{ticked}} of {{all}} done',
    dismiss: 'Dismiss',
    done: '(done)',
    steps: {
      brand: 'Add your logo and colours',
      contact: 'Say how to reach you',
      category: 'Add a category of your own',
      places: 'Name your own locations',
      colleague: 'Bring in a colleague',
      report: 'Log a first report',
    },
  },
  sections: {
    title: 'Sections of the home page',
    lead: 'Untick a section to hide it. A box that you leave empty keeps the usual words.',
    reword: 'Change its words',
    heading: 'Section heading',
    text: 'Section text',
    pointsHint:
      'It replaces all the usual points. Leave an empty line between points. The first line of each is its heading.',
  },
  website: {
    private: 'This portal is private, so no website can show its search.',
    sitesTitle: 'Who may show the search box',
    sites: 'Websites',
    sitesHint:
      'One address a line. www.example.org and example.org are two different sites. Save, and the code to paste appears below.',
    codeTitle: 'Put it on your website',
    codeLead:
      'Paste this into a page of one of those sites. The box shows only what a visitor can see here.',
    code: 'Code to paste',
    look: 'See how it looks',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    branding: typeof branding;
  }
}

export default branding;
