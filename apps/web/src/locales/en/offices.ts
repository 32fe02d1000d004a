const offices = {
  office: 'Office',
  all: 'All offices',
  none: 'No office',
  closed: '{{name}} (closed)',
  away: 'Sent, not received',
  nothingHere: 'Nothing at this office',
  lookEverywhere: 'Look in all offices',
  list: {
    empty: 'No offices yet',
    emptyHint:
      'With an office, owners are told where and when to collect, and finders where to hand things in. With several, each has its own desk and stock, and can send things to the others.',
    closed: 'Closed',
    shelves: 'Shelves: {{shelves}}',
    edit: 'Edit',
    close: 'Close the office',
    reopen: 'Reopen',
    closeQuestion: 'Close {{name}}?',
    closeMeans:
      'It must hold nothing, and have nothing on its way to it. The public no longer sees it, and its staff lose their home office. Its records stay, and you can reopen it.',
    homeOffices: 'Give staff their home office',
  },
  form: {
    add: 'Add an office',
    edit: 'Edit the office',
    public: 'The public sees all of this but the shelves.',
    name: 'Name',
    address: 'Address',
    hours: 'Opening hours',
    hoursHint: 'For example: Mon–Sat 7:00–18:00',
    phone: 'Phone',
    shelves: 'Shelves',
    shelvesHint: 'One on each line. Staff are offered them under “Kept at”.',
    save: 'Save',
    saved: '{{name}} has been saved.',
  },
  unplaced: {
    title: 'Things in stock at no office: {{number, number}}',
    hint: 'If they are all at one office, put them there. Each keeps its shelf. What is on its way in a transfer is left as it is.',
    place: 'Put them at this office',
    busy: 'Putting them there. Keep this page open.',
    done: 'The stock has been put at the office.',
    failed: 'It stopped before the end. Try again to move the rest.',
  },
  home: {
    title: 'Home office',
    hint: 'The desk, the lists and new reports start there.',
    change: 'Change home office',
    save: 'Save home office',
    saved: 'Your home office has been saved.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    offices: typeof offices;
  }
}

export default offices;
