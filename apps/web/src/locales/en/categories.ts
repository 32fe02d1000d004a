const categories = {
  lead: 'Changes reach the portal when you save. No change loses an answer that has been given.',
  leadOff: 'This category is switched off. You can prepare it here, and switch it on in the list.',
  name: 'Category name',
  summaryLine: '{{label}}: {{message}}',
  remove: 'Remove {{label}}',
  when: { lost: 'On lost reports', found: 'On found reports' },
  subjects: {
    item: 'Things, such as bags, phones or pets',
    document: 'Documents. Their photos are blurred in public',
    person: 'People. Staff review each one who is found',
  },
  add: {
    title: 'Add a category',
    nameHint: 'For example, Luggage',
    subject: 'What is it for?',
    subjectHint: 'This cannot be changed later.',
    taken: 'There is already a category with this name',
    submit: 'Add and choose questions',
  },
  switch: {
    label: 'Take reports in {{name}}',
    off: 'Off',
    question: 'Switch off {{name}}?',
    warning:
      'It will take no new reports, and its reports will leave the public pages. Staff and their reporters keep them. You can switch it back on at any time.',
    confirm: 'Switch off',
    isOn: '{{name}} is on.',
    isOff: '{{name}} is off.',
    allOff: 'Every category is off, so nobody can report anything.',
  },
  questions: {
    title: 'Questions',
    lead: 'Every form also asks for photos, the date, the place, a comment and a contact.',
    add: 'Add a question',
    unnamed: 'New question',
  },
  archived: {
    title: 'Archived questions',
    lead: 'Nobody sees these or their answers. Restoring one brings its answers back.',
    restore: 'Restore',
    restoreOne: 'Restore {{label}}',
  },
  move: {
    up: 'Move {{label}} up',
    down: 'Move {{label}} down',
    done: '{{label}} is now number {{position}} of {{total}}',
  },
  property: {
    label: 'Label',
    type: 'Type of answer',
    min: 'Lowest',
    max: 'Highest',
    whole: 'Whole numbers only',
    past: 'Not in the future',
    required: 'Required',
    staffExempt: 'Staff may leave it out',
    visibility: 'Who sees the answer',
    visibilityHint: 'Whoever made the report always sees it.',
    searchable: 'Search finds reports by this answer',
    lookedUp:
      'Anyone who types the whole of a long number finds its report, but is not shown the number.',
    matching: 'Part in matching lost and found',
    archive: 'Archive this question',
    discard: 'Remove this question',
    key: 'In the API:',
  },
  types: {
    text: 'Text',
    longText: 'Long text',
    number: 'Number',
    date: 'Date',
    boolean: 'Yes or no',
    select: 'One choice from a list',
    multiSelect: 'Several choices from a list',
    phone: 'Phone number',
    email: 'Email address',
    identifier: 'Tag, serial or ID number',
  },
  visibility: { public: 'Everyone', members: 'Signed-in people', staff: 'Staff only' },
  matching: {
    attribute: 'A detail to compare',
    name: 'The name or title',
    identifier: 'A unique number',
    none: 'No special part',
  },
  matchingHint: {
    attribute: 'The same answer makes a match likelier, and a different one less likely.',
    name: 'It is the report’s heading, and is compared even when spelt differently.',
    identifier: 'The same number on a lost and a found report is a strong match by itself.',
    description: 'Its words are compared along with the comment.',
    none: 'It is not compared.',
  },
  options: {
    title: 'Choices',
    hint: 'Press Enter for the next one, or paste a list. Reports keep a choice that you rename or remove.',
    one: 'Choice {{number}}',
    add: 'Add a choice',
  },
  translations: {
    title: 'Translations',
    hint: 'Where you leave one empty, people see the original or its built-in translation.',
    one: '{{label}} ({{language}})',
  },
  safeguards: {
    age: 'Age decides who is protected as a child, so it stays a number and cannot be archived.',
    dateOfBirth:
      'Date of birth decides who is protected as a child. It stays a date for staff only, and cannot be archived.',
    documentNumber: 'A document’s number is always for staff only.',
  },
  rules: {
    holdDays: 'Days that a found thing is held',
    holdDaysHint:
      'Counted from the day it was found. After that it is due, and staff may dispose of it.',
    expiresAfterDays: 'Days until an open report expires',
    expiresAfterDaysHint:
      'Its reporter is reminded a week before, and can renew it. Empty means never.',
    deletesAfterDays: 'Days until a closed report is deleted',
    deletesAfterDaysHint:
      'Counted from its last change. It is erased 30 days after that. Empty means never.',
    title: 'Name and rules',
    photoRequired: 'A photo is required',
    fullPlaceRequired: 'Every level of the place is required',
    nameRequired: 'At least one name is required',
    staffExempt: 'Staff may always leave it out.',
  },
  preview: { title: 'Preview', lead: 'The public’s form. Nothing is sent from here.' },
  wider: {
    question: 'Show these answers to more people?',
    warning: 'They were given when fewer people could see them.',
    confirm: 'Show them and save',
  },
  conflict: {
    question: 'Someone else has changed this category',
    warning:
      'Your changes have not been saved, because they could undo theirs. Load their version, then make yours again.',
    reload: 'Load their version',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    categories: typeof categories;
  }
}

export default categories;
