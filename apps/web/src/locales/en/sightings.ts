const sightings = {
  title: 'Sightings',
  list: 'Sightings, the latest first',
  empty: 'Nobody has reported a sighting.',
  states: {
    unverified: 'Not checked',
    verified: 'Verified',
    'ruled-out': 'Ruled out',
  },
  by: 'by {{name}}',
  mark: {
    verified: 'Verify',
    'ruled-out': 'Rule out',
    unverified: 'Check again',
  },
  marked: {
    verified: 'Verified: the sighting at “{{place}}”',
    'ruled-out': 'Ruled out: the sighting at “{{place}}”',
    unverified: 'To be checked again: the sighting at “{{place}}”',
  },
  witness: 'Witness: {{witness}}',
  noWitness: 'The witness left no name or number',
  openTip: 'Open the conversation',
  byStaff: 'Logged by staff',
  photo: {
    witness: 'From the witness',
    report: 'From the report',
    alt: 'The witness’s photo',
  },
  face: {
    pending: {
      title: 'The faces are being compared.',
      hint: 'You need not wait for it.',
    },
    strong: {
      title: 'The faces are very alike.',
      hint: 'That is no proof: relatives and strangers can be too. Judge for yourself.',
    },
    possible: {
      title: 'The faces are somewhat alike.',
      hint: 'It may well be someone else. Judge for yourself.',
    },
    weak: {
      title: 'The software sees little likeness.',
      hint: 'A blurred, distant or old photo can cause that, so do not rule it out for this alone.',
    },
    'no-face': {
      title: 'The software found no face in the witness’s photo.',
      hint: 'Look at the clothes and the place.',
    },
    'not-compared': {
      title: 'The faces were not compared.',
      hint: 'The report may have no clear face, or face search may be off or have failed.',
    },
  },
  log: {
    title: 'Log a sighting',
    hint: 'For a witness who phones or comes in. Only staff see it.',
    save: 'Save the sighting',
    done: 'The sighting has been logged.',
    photo: 'The witness’s photo',
    fields: {
      place: 'Where were they seen?',
      seenOn: 'Day',
      seenTime: 'Time',
      text: 'What the witness saw',
      name: 'Witness’s name',
      phone: 'Witness’s phone',
    },
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    sightings: typeof sightings;
  }
}

export default sightings;
