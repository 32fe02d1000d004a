const placeEditor = {
  levels: {
    title: 'Levels',
    lead: 'The parts of a place, from the widest down. Forms and filters have a box for each.',
    level: 'Level {{number}}',
    add: 'Add a level',
    remove: 'Remove the last level',
    question: 'Change the levels?',
    confirm: 'Change the levels',
    withdrawn:
      'The built-in places of {{names}} do not fit these levels, and will no longer be offered. Places that you added stay, and no report loses its place.',
    deeper: 'Reports with more levels than these keep them all ({{number, number}}).',
  },
  presets: {
    title: 'Start from an example',
    airport: {
      name: 'Airport',
      levels: 'Terminal, Gate',
    },
    transport: {
      name: 'Bus or rail',
      levels: 'Line, Stop',
    },
    building: {
      name: 'Buildings',
      levels: 'Building, Floor, Room',
    },
    country: 'Country to village',
  },
  depth: {
    label: 'What the public sees of a found person’s place',
    hint: 'The rest is for staff, to keep the person safe.',
    none: 'Nothing',
    downTo: 'Down to: {{level}}',
  },
  tree: {
    title: 'Your places',
    trail: 'Where you are',
    all: 'All places',
    empty: 'Nothing here yet. Add your places below, so that people can choose and need not type.',
    inside: '{{level}}: {{number, number}}',
    supplied: 'Built in',
  },
  add: {
    label: 'Names to add ({{level}})',
    hint: 'One per line. You can paste a column from a spreadsheet.',
    action: 'Add',
    done: 'Places added: {{number, number}}',
    nothingNew: 'These places are here already.',
  },
  rename: {
    action: 'Rename',
    title: 'Rename {{name}}',
    label: 'New name',
    hint: 'Reports and saved searches get the new name too.',
    done: 'Renamed. Reports updated: {{number, number}}',
  },
  remove: {
    action: 'Remove',
    title: 'Remove {{name}}?',
    means: 'It will no longer be offered, nor will the places in it. Reports keep their place.',
    done: 'Removed: {{name}}',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'place-editor': typeof placeEditor;
  }
}

export default placeEditor;
