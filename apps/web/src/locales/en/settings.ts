const settings = {
  title: 'Settings',
  lead: 'Everything about your portal, in one place.',
  save: 'Save changes',
  saved: 'Saved.',
  unsaved: 'You have unsaved changes.',
  leaving: { question: 'Leave without saving?', leave: 'Leave', stay: 'Stay' },
  groups: {
    portal: 'Your portal',
    reports: 'Reports',
    access: 'Access',
    integrations: 'Integrations',
  },
  branding: { title: 'Branding', lead: 'Name, logo, colour and font' },
  content: { title: 'Content', lead: 'Home page, about, team, video and contact details' },
  region: { title: 'Language and region', lead: 'Languages, time zone and the order of dates' },
  domain: { title: 'Domain', lead: 'Use an address of your own' },
  categories: { title: 'Categories', lead: 'What can be reported, and the questions on each form' },
  places: { title: 'Places', lead: 'The levels and names of your places' },
  offices: { title: 'Offices', lead: 'Where things are kept, collected and handed in' },
  policy: { title: 'Policy', lead: 'Review before publishing, and who may see the portal' },
  signIn: { title: 'Sign-in', lead: 'Two-step verification and single sign-on' },
  audit: { title: 'Audit log', lead: 'Who did what, and when' },
  partners: { title: 'Partners', lead: 'Match people and documents with other portals' },
  plugins: { title: 'Plugins', lead: 'Turn features on and off, and set them up' },
  apiKeys: { title: 'API keys', lead: 'Let your own software use the portal' },
  people: { title: 'People', lead: 'Invite staff, change roles and disable accounts' },
  health: { title: 'Health', lead: 'Background work and its failures' },
  texts: {
    title: 'Texts',
    lead: 'The gateway, the daily budget and what was sent',
  },
  website: { title: 'Your website', lead: 'A search box to paste into your own pages' },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    settings: typeof settings;
  }
}

export default settings;
