const landing = {
  features: {
    title: 'What you can do here',
    photo: {
      title: 'AI image search',
      text: 'Compare a photograph of a missing person with the photos in the reports. It suggests who looks similar, and a person decides.',
    },
    categories: {
      title: 'Post by category',
      text: 'Report who or what you have lost or found. Each kind of report has its own short form.',
      textWithoutPeople:
        'Report what you have lost or found. Each kind of thing has its own short form.',
    },
    properties: {
      title: 'Custom properties',
      text: 'Each category asks for the details that matter, such as a colour or a brand. Each organisation can have its own categories.',
    },
    location: {
      title: 'Filter by location',
      text: 'Narrow the lists down to the place where it happened.',
    },
    search: {
      title: 'Fast search',
      text: 'Type a few words. A slip of the finger does no harm.',
    },
    tenants: {
      title: 'Multi-tenant for enterprises',
      text: 'Each organisation has its own portal, with its own address, accounts and records.',
    },
    forOrganisations: 'For organisations',
  },
  benefits: {
    title: 'Made for a hard day',
    phone: {
      title: 'Free, and light on data',
      text: 'There is nothing to pay, and nothing that you have to install. The pages are small enough for a simple phone on a slow line.',
    },
    private: {
      title: 'Your details stay private',
      text: 'The public never sees your phone number, and sees your email only if you choose.',
      documents: 'Photos of documents are blurred.',
    },
    people: {
      title: 'People decide',
      text: 'Software only suggests. Staff review each report of a found person before the public sees it.',
    },
  },
  lost: {
    textWithoutPeople:
      'Say what you have lost, so that whoever finds it knows that you are looking.',
    title: 'Lost something?',
    text: 'Say who or what is missing, so that whoever finds them knows that you are looking.',
    action: 'Report a lost item',
  },
  found: {
    title: 'Found something?',
    text: 'Somebody is probably searching right now. A short report from you could end their search.',
    action: 'Report a found item',
  },
  video: {
    title: 'See how it works',
    lead: 'A short, silent clip from a demo portal with fictional records. It shows these four steps.',
    steps: {
      browse: {
        title: 'Search the reports',
        text: 'Type what you are looking for.',
      },
      open: { title: 'Look closer', text: '“See more” shows the photo, the date and the place.' },
      report: {
        title: 'Not there? Report it',
        text: 'Say what you lost and when.',
      },
      reference: {
        title: 'Keep your reference',
        text: 'Your report gets a short code that you can read out over the phone.',
      },
    },
  },
  contact: {
    title: 'Contact us',
    lead: 'Ask a question, or tell us what you know about a report. If someone is in danger, call the police first.',
    phone: 'Phone',
    email: 'Email',
    location: 'Location',
    leadWithoutPeople: 'Ask a question, or tell us what you know about a report.',
  },
  hero: {
    title: 'Lost something? Find it here…',
    intro:
      'Someone you love, an identity card, a bag left on the bus. Tell us what is missing, or what you have found. You need no account.',
    introOnlyPeople: 'Tell us who is missing, or whom you have found. You need no account.',
    introWithoutPeople:
      'A phone, a set of keys, a bag left behind. Tell us what is missing, or what you have found. You need no account.',
    titleOnlyPeople: 'Looking for someone? Start here…',
    lost: 'I lost…',
    found: 'I found…',
    card: 'I found an ID card',
    signUp: 'Sign up now, it’s free',
    photo: 'Search by photo',
  },
  search: {
    label: 'Search the reports',
    submit: 'Search',
    person: 'A name or a place',
    document: 'A name or a number',
    any: 'A name or a thing',
    item: 'What is it?',
  },
  recent: {
    title: 'Recent reports',
    empty: 'No reports are open at the moment.',
    all: 'See all reports',
  },
  foundPeople: {
    title: 'Found missing people',
    empty: 'No found people are listed.',
    all: 'See all found people',
  },
  team: { title: 'Meet the team' },
  plain: {
    results: 'Results',
    none: 'Nothing was found. Try fewer words, or another spelling.',
    near: 'Close, but not every word matches',
    next: 'More results',
    report: 'Report your loss',
    quote: 'When you call or write, give the report’s reference.',
    full: 'Full site',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    landing: typeof landing;
  }
}

export default landing;
