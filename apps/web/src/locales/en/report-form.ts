const reportForm = {
  presets: {
    reportform: {
      title: 'Report a missing person',
      sending: 'Posting...',
      sent: 'Form submitted successfully!',
      failed: 'There was an error submitting the form. Please try again later.',
    },
    lostform: {
      title: 'Report a lost document',
      sending: 'Submitting...',
      sent: 'Document successfully posted!',
      failed: 'Failed to post lost document: {{status}}',
    },
    foundperson: {
      title: 'Report a found person',
      sending: 'Posting...',
      sent: 'Form submitted successfully!',
      failed: 'There was an error submitting the form. Please try again.',
    },
    founddoc: {
      title: 'Report a found document',
      sending: 'Posting...',
      sent: 'Document posted successfully',
      failed: 'Failed to post document',
    },
    other: {
      title: 'Report an item',
      sending: 'Posting...',
      sent: 'Form submitted successfully!',
      failed: 'There was an error submitting the form. Please try again.',
    },
  },
  form: {
    lead: 'Give what you know. You can add to it or change it later.',
    reviewedFirst: 'Staff review this report, and any change to it, before others can see it.',
    restored: 'We kept what you entered earlier.',
    discard: 'Start afresh',
    about: { person: 'About the person', document: 'About the document', item: 'About the item' },
    photos: { person: 'Photo of the person', document: 'Photo of the document', item: 'Photos' },
    preparing: 'Preparing the photo…',
    office: 'Office',
    keptAt: 'Kept at',
    keptAtHint: 'A shelf or a room. Only staff see this.',
    email: 'Email',
    photoHint: {
      person: {
        lost: 'A recent, clear photo of the face works best. Everyone can see these photos.',
        found: 'A clear photo of the face works best. Ask the person first, if you can.',
      },
      document: {
        lost: 'A copy, if you have one. The public sees only a blur.',
        found: 'The public sees only a blur. You and staff see the original.',
      },
      item: {
        lost: 'A photo of it, or of one like it. Everyone can see these photos.',
        found:
          'Everyone can see these photos, unless you tick “Staff only”. Tick it on a photo of what only the owner would know.',
      },
    },
    noPreview: 'No preview, but it will be sent',
    removePhoto: 'Remove photo {{number}}',
    ageHint: 'For example 34, 6 months, about 40 or 30-35.',
    birthHint: 'The year alone is enough.',
    birthParts: { day: 'Day', month: 'Month', year: 'Year' },
    understood: 'Understood as:',
    choose: 'Choose…',
    whenAndWhere: 'When and where',
    placePartial: 'Fill in as much as you know.',
    placeComplete: 'Fill in every part.',
    placePrivate: '{{level}} and below are not shown to the public.',
    commentHint: 'Anyone who sees the report can read this, so leave out private details.',
    contact: 'How to get in touch',
    contactHint: 'Only you and staff see these details, unless you choose to show your email.',
    contactHintNoEmail: 'Only you and staff see these details.',
    contactHintStaff:
      'The person you are filing this for, if any. These details are not shown to the public.',
    showEmail: 'Show my email on the report',
    showTheirEmail: 'Show this email on the report',
    summaryLine: '{{label}}: {{message}}',
    submit: 'Send report',
    uploading: 'Uploading photos…',
    saving: 'Saving the report…',
    alreadySent: 'An earlier version of this report did reach us',
    alreadySentHint:
      'Your latest changes are not in it. Open it from your reports to edit it, or send this as a separate report.',
    myReports: 'My reports',
    sendAsNew: 'Send as a separate report',
    forStaffFirst:
      'Only staff will see this report, until you choose to publish it from its page. It is matched with missing people either way.',
  },
  photoAge: { label: 'Taken at age', none: 'Optional', baby: 'Under 1' },
  case: {
    time: 'At about what time',
    consent: {
      title: 'Who agreed to this search',
      hint: 'A parent, a guardian or a relative. It can be you. The public does not see this.',
      name: 'Name of who agreed',
      relationship: 'Relationship to the person',
    },
    care: 'How and where they are now',
    conditionHint: 'Only staff see this.',
    deceasedHint:
      'The report is then for staff only. A family is told by staff, never by a message.',
    facilityHint: 'The hospital, shelter or station that has them.',
  },
  guest: {
    lead: 'Give what you know. You need no account.',
    reviewedFirst: 'Staff review this report before others can see it.',
    contactHint: 'Give a phone number or an email address. One is enough.',
    alreadySentHint:
      'Your latest changes are not in it. You can leave it at that, or send this as a separate report and get its private link.',
  },
  private: {
    title: 'Private details: only you and staff see these',
    titleForStaff: 'Private details: only staff see these',
    hint: {
      found: 'Whoever claims it is asked for these, so keep them out of the description.',
      lost: 'They help staff to recognise it as yours.',
    },
    photo: 'Staff only',
  },
  card: {
    photo: 'Photo of the document',
    photoHint:
      'The side with the name. The public is never shown this photo, only a blur that cannot be read.',
    nameHint: 'Only if you cannot take a photo.',
    place: 'Roughly where it is',
    placeHint: 'A district or an area is enough. The public sees this.',
    phone: 'Your phone number',
    email: 'Your email address',
    contactHint: 'So that our staff can reach you. The public does not see it.',
    use: { phone: 'Give a phone number instead', email: 'Give an email address instead' },
  },
  duplicates: {
    title: 'Has this been reported already?',
    text: 'These reports look like yours. Each opens in a new tab, and what you typed stays here. If none is the same, send yours.',
  },
  emergency: {
    title: 'Is someone in danger? Call first',
    text: 'Do not wait. This report does not alert the emergency services.',
  },
  failure: { title: 'Error', kept: 'What you entered is still in the form.' },
  suggestions: {
    title: 'From the photo',
    reading: 'Reading the photo…',
    line: '{{label}}: {{value}}',
    check: 'Untick what is wrong.',
    checkDocument: 'Compare each with the document, and untick what is wrong.',
    accept: 'Use these values',
    used: 'Filled in below. You can still change them.',
    notSent:
      'Not saved yet: the category is now {{category}}. Check its questions, then send the form again.',
    unreadable:
      'Nothing on this photo could be read for sure. Type the details below, or take it again, closer and in good light.',
    failed: 'The photo could not be read just now. You can type the details below.',
    again: 'Read it again',
  },
  quick: { submitInside: 'Save the document', submit: 'Save' },
  receipt: {
    title: 'Success',
    reference: 'Your reference',
    keep: 'Keep it, and give it whenever you call or visit about this report.',
    view: 'View the report',
  },
  edit: {
    reopens: 'Saving opens this report again, and puts it back in the lists.',
    title: 'Edit report',
    submit: 'Update',
    sending: 'Updating...',
    failed: 'The report could not be updated.',
    saved: 'The report has been updated.',
    outcome: 'Outcome',
    found: 'Found',
    returned: 'Returned to owner',
    resolveQuestion: 'Save, and close this report?',
    changed:
      'It was changed as shown here, and your edit is not saved yet. The form keeps what you typed, and has these changes in the fields that you left alone. Check it, and save again.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'report-form': typeof reportForm;
  }
}

export default reportForm;
