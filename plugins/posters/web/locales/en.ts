import type {} from 'i18next';

const en = {
  poster: {
    title: 'Poster',
    make: 'Make a poster',
    pending:
      'Once staff have checked the report and made it public, you can make a poster from its page.',
    lead: 'Check it, then print it or share it.',
    kind: 'Kind of poster',
    picture: 'The poster, as it will look',
    download: { pdf: 'Download the PDF to print', png: 'Download the picture to share' },
    back: 'Back to the report',
    text: 'To print or to share. It shows only what everyone may see, with a QR code that leads to this page.',
    pdf: 'To print (A4)',
    png: 'To share (square)',
    failed: 'The poster could not be made',
  },
  losses: {
    title: 'Not everything is shown',
    shortened: 'Shortened to fit:',
    leftOut: 'Left out for lack of room:',
    unprintable: 'These letters cannot be printed, so a blank is left to write them by hand:',
    online: 'The QR code leads to the whole report.',
  },
  label: {
    title: 'Shelf label',
    text: 'Its QR code opens this report for staff.',
    print: 'Print the label',
    pdf: 'Download as PDF',
    failed: 'The label could not be loaded.',
  },
  labels: {
    title: 'Labels',
    lead: 'Print the PDF at its actual size, without scaling.',
    none: 'Select found things in a table of reports first',
    paper: 'Paper',
    roll: 'Label printer’s roll',
    a4: 'A4 sheet of 16 (99.1 × 33.9 mm)',
    skip: 'Labels already used on the sheet',
    picture: 'The first page, as it will look',
    failed: 'The labels could not be made',
    download_one: 'Download {{count}} label (PDF)',
    download_other: 'Download {{count}} labels (PDF)',
    gone_one: '{{count}} report is no longer there, and gets no label.',
    gone_other: '{{count}} reports are no longer there, and get no label.',
  },
  intake: {
    labels: 'Labels for the last {{total}}',
    title: 'Quick intake',
    lead: 'Take a photo, accept the suggestions, print the label.',
    card: 'File found items one after another',
    saved: 'Saved as {{reference}}',
    next: 'Next item',
    open: 'Open the report',
  },
} as const;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    posters: typeof en;
  }
}

export default en;
