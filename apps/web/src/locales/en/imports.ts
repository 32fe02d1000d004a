import type {} from 'i18next';

const en = {
  title: 'Import and export',
  new: {
    title: 'Import a file',
    lead: 'A CSV or XLSX file of at most 50 MB and 200,000 rows, with a header above each column. You check it before anything is imported.',
    format: 'Kind of file',
    spreadsheet: 'Spreadsheet',
    sheet: 'Name of the sheet',
    choose: 'Choose a file',
    sending: 'Sending the file…',
    checking: 'Checking every row…',
  },
  history: {
    title: 'Imports',
    empty: 'Nothing has been imported yet.',
    more: 'Show more',
  },
  exports: {
    title: 'Export',
    lists: 'Reports',
    listsText:
      'Every report, in a sheet that can be imported again. For some of them, filter any list and export it from there.',
    figures: 'Figures, and the register of found things',
    portal: 'The whole portal',
    portalText:
      'Reports, photos, accounts, messages, settings and the audit log, in one ZIP. It holds hidden details, so keep it safe.',
    portalButton: 'Download the ZIP',
  },
  states: {
    checking: 'Not checked',
    draft: 'Not imported yet',
    running: 'Importing',
    done: 'Imported',
    failed: 'Stopped',
    undoing: 'Being undone',
    undone: 'Undone',
  },
  counts: {
    added: 'New reports',
    updated: 'Updated',
    notes: 'Notes',
    known: 'Here already',
    rejected: 'Rejected',
    kept: 'Kept, since someone has worked on them',
  },
  notices: {
    encoding_guessed:
      'Accented letters were read as {{names}}, which is a guess. If any look wrong below, choose another encoding.',
    no_name_column:
      'No column is a name, so these people will have none. If one holds names, choose its field below.',
    unknown_places:
      'Rows whose place is not in the list of places: {{rows, number}}. It is stored as typed, so check the spelling: {{names}}.',
    no_date_column: 'No column is the date, so every report gets the day of the import.',
    photos_without_zip: 'A column names photos. Add their ZIP below, or the reports get none.',
    other_sheets:
      'Only one sheet is read. To import another, send the file again with its name: {{names}}.',
    read_like: 'These are rows of {{names}}, so its columns and choices apply here too.',
    equal_rows: 'Some rows equal reports from other files, and are added as new: {{names}}.',
    reunited_children:
      'Some rows say that a found child, or someone of unknown age, was reunited: {{names}}. They are stored as closed on the file’s word, with no guardian check and no receipt. If one is still waiting, correct the file.',
    leftOut: 'These columns are left out: {{names}}.',
  },
  file: {
    title: 'The file',
    encoding: 'Encoding',
    headerRow: 'Row of the headers',
    headerRowHint: '0 if it has none',
    readAgain: 'Read the file again',
    chooseAgain: 'Choose the file again',
    sentAgain: 'The file is not kept, so it is sent again, and its columns are matched anew.',
    unapplied: 'Read the file again to apply your changes.',
    encodings: {
      'windows-1252': 'Western (Windows)',
      macintosh: 'Western (Macintosh)',
      cp850: 'Western (MS-DOS)',
      'windows-1250': 'Central European (Windows)',
      'windows-1251': 'Cyrillic (Windows)',
      'windows-1256': 'Arabic (Windows)',
    },
  },
  reading: {
    title: 'How the file is read',
    column: 'Column {{number}}',
    leaveOut: 'Leave out',
    dateOrder: '03/04/2025 is',
    asPortal: 'As the portal writes dates',
    'day-first': '3 April',
    'month-first': 'March 4',
    decimalMark: 'One and a half is',
    asColumn: 'As each column shows',
    audience: 'Who can see them',
    apply: 'Check again',
    photos: 'Add a ZIP of photos',
    photoCount: 'Files in the ZIP: {{number}}',
    unapplied: 'Check again to apply your changes.',
    usualAudience: 'Everyone (found people: staff only)',
  },
  known: {
    lead: 'These rows were imported before, or come from an export of this portal, so they are left out.',
    choose: 'Tick any that is another thing or person, to add it all the same.',
    report: 'Taken for',
    add: 'Add row {{row}}',
    deleted: 'Deleted',
    more: 'Show more rows',
    apply: 'Apply',
    equalRows: 'Rows that equal imported ones',
    usual: 'Leave out those of the same file',
    addAll: 'Add them all',
    leaveOutAll: 'Leave them all out',
  },
  errors: {
    title: 'Rejected rows',
    column: 'Column',
    value: 'Value',
    problem: 'Problem',
    download: 'Download them to fix',
    first: 'Only the first 100 are shown here.',
  },
  rows: {
    date: 'Date',
    place: 'Place',
    contact: 'Contact',
    photos: 'Photos',
    reference: 'Reference',
    standing: 'Status',
    title: 'As they will be stored',
    row: 'Row',
  },
  commit: 'Import the good rows',
  discard: 'Discard',
  progress: '{{done, number}} of {{total, number}} rows',
  matching: {
    progress: 'Looking for matches: {{done, number}} of {{total, number}} reports',
    meanwhile:
      'The reports are already in lists and in keyword search. Their matches, and search by photo or by meaning, follow as this goes on. You can leave this page.',
  },
  quiet:
    'Nobody is emailed about an import. Its reports are matched in the background, and their matches appear on the review desk.',
  seeReports: 'See the reports',
  undo: {
    label: 'Undo the import',
    question: 'Undo this import?',
    warning:
      'The reports that it added are erased, except those that someone has worked on since. You can import the file again.',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    imports: typeof en;
  }
}

export default en;
