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
  intake: {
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
