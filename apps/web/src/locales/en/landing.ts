const landing = {
  features: {
    title: 'What you can do here',
    photo: {
      title: 'AI image search',
      text: 'Compare a photograph of a missing person with the photos in the reports. It suggests who looks similar, and a person decides.',
    },
    categories: {
      title: 'Post by category',
      text: 'Report a person, a document or any other item as lost or found, each with its own short form.',
    },
    properties: {
      title: 'Custom properties',
      text: 'Each category asks for the details that matter, such as a colour or a brand. Each organisation can have its own categories.',
    },
    location: {
      title: 'Filter by location',
      text: 'Narrow the lists from a whole country down to the place where it happened.',
    },
    search: {
      title: 'Fast search',
      text: 'Type a name or a few words, and the lists follow as you type.',
    },
    tenants: {
      title: 'Multi-tenant for enterprises',
      text: 'Each organisation has its own portal, with its own address, accounts and records.',
    },
  },
  benefits: {
    title: 'Made for a hard day',
    phone: {
      title: 'Free, and light on data',
      text: 'There is nothing to pay and nothing to install. The pages are small enough for a simple phone on a slow line.',
    },
    private: {
      title: 'Your details stay private',
      text: 'The public never sees your phone number, and sees your e-mail only if you choose. Photos of documents are blurred.',
    },
    people: {
      title: 'People decide',
      text: 'Software only suggests. Staff review each report of a found person before the public sees it.',
    },
  },
  lost: {
    textWithoutPeople:
      'Say what you have lost, so that whoever finds it knows that you are looking.',
    title: 'Lost Something?',
    text: 'Report a missing person, a document or a belonging, so that whoever finds them knows that you are looking.',
    action: 'Report a Lost item',
  },
  found: {
    title: 'Found Something?',
    text: 'Somebody is probably searching right now. A short report from you could end their search.',
    action: 'Report a Found item',
  },
  video: {
    title: 'See how it works',
    lead: 'A short, silent clip from a demo portal with fictional records. It shows these four steps.',
    steps: {
      browse: {
        title: 'Search the reports',
        text: 'Open the lists, and type what you are looking for.',
      },
      open: { title: 'Look closer', text: 'See More shows the photo, the date and the place.' },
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
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    landing: typeof landing;
  }
}

export default landing;
