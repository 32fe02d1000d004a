export default {
  chooser: {
    lost: { title: 'Report a lost item', summary: 'Or a missing person' },
    found: { title: 'Report a found item', summary: 'Or a person you found' },
  },
  offered: {
    notThis: 'This portal does not take reports of this kind',
    nothing: 'This portal is not taking reports at the moment',
    seeOthers: 'See what you can report',
    contact: 'Contact us',
    off: '{{name}} (off)',
    lead: 'Everything that has been reported lost or found here.',
    things: {
      short: 'Items',
      example: 'What it is, its colour or its brand',
      lost: 'Reported lost',
      found: 'Reported found',
      title: 'Lost and found items',
      empty: 'No items found.',
    },
    withoutPeople: {
      lost: 'Tell us what you have lost',
      found: 'Help it get back to its owner',
      banner: 'Tell us what is missing, so that whoever finds it knows that you are looking.',
    },
  },
} as const;
